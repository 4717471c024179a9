<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.novaris</groupId>
    <artifactId>novaris</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>novaris-reports</artifactId>
  <description>Reports on premiums and claims.</description>

  <dependencies>
    <dependency>
      <groupId>org.novaris</groupId>
      <artifactId>novaris-claims</artifactId>
      <type>ejb</type>
    </dependency>
    <dependency>
      <groupId>jakarta.platform</groupId>
      <artifactId>jakarta.jakartaee-api</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-csv</artifactId>
    </dependency>
  </dependencies>
</project>
