<?xml version="1.0" encoding="UTF-8"?>
<!-- Builds novaris.zip, which contains the installation directory and preserves its file modes. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>zip</id>
  <formats>
    <format>zip</format>
  </formats>

  <fileSets>
    <fileSet>
      <directory>target/novaris</directory>
      <outputDirectory/>
    </fileSet>
  </fileSets>
</assembly>
