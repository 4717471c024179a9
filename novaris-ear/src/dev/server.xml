<?xml version="1.0" encoding="UTF-8"?>
<!-- The dev mode server uses the product's configuration, and restarts the application when its classes change. -->
<server description="Novaris in dev mode">
  <include location="${novaris.home}/server.xml"/>

  <!-- liberty:deploy writes apps/novaris.ear.xml, which maps the EAR to each module's target/classes. -->
  <enterpriseApplication id="novaris" name="novaris" location="novaris.ear"/>
  <applicationMonitor updateTrigger="polled"/>
  <logging consoleLogLevel="AUDIT"/>
</server>
