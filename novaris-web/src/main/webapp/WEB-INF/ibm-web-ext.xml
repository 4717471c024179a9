<?xml version="1.0" encoding="UTF-8"?>
<web-ext xmlns="http://websphere.ibm.com/xml/ns/javaee" version="1.1">
  <!-- Liberty serves these paths as static files. The console receives every other path that has no servlet. -->
  <file-serving-attribute name="file.serving.patterns.allow"
                          value="/assets/* /webjars/htmx.org/* /webjars/picocss__pico/* /webjars/swagger-ui/5.36.0/swagger-ui.css /webjars/swagger-ui/5.36.0/swagger-ui-bundle.js"/>
</web-ext>
