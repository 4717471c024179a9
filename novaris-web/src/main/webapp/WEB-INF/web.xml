<?xml version="1.0" encoding="UTF-8"?>
<web-app xmlns="https://jakarta.ee/xml/ns/jakartaee" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="https://jakarta.ee/xml/ns/jakartaee https://jakarta.ee/xml/ns/jakartaee/web-app_6_1.xsd"
         version="6.1">

  <request-character-encoding>UTF-8</request-character-encoding>

  <!-- An attachment is spooled to disk, up to 25 MB. -->
  <servlet>
    <servlet-name>org.novaris.web.rest.RestApi</servlet-name>
    <load-on-startup>1</load-on-startup>
    <async-supported>true</async-supported>
    <multipart-config>
      <max-file-size>26214400</max-file-size>
      <max-request-size>26279936</max-request-size>
      <file-size-threshold>65536</file-size-threshold>
    </multipart-config>
  </servlet>
  <servlet-mapping>
    <servlet-name>org.novaris.web.rest.RestApi</servlet-name>
    <url-pattern>/api/*</url-pattern>
  </servlet-mapping>

  <!-- The console's upload limits depend on the form, so RequestLimitFilter enforces them. -->
  <servlet>
    <servlet-name>org.novaris.web.console.ConsoleApplication</servlet-name>
    <load-on-startup>2</load-on-startup>
    <multipart-config>
      <file-size-threshold>65536</file-size-threshold>
    </multipart-config>
  </servlet>
  <servlet-mapping>
    <servlet-name>org.novaris.web.console.ConsoleApplication</servlet-name>
    <url-pattern>/*</url-pattern>
  </servlet-mapping>

  <!-- Liberty authenticates the caller. There are no security constraints, because each operation checks the role. -->
  <login-config>
    <auth-method>BASIC</auth-method>
    <realm-name>Novaris</realm-name>
  </login-config>
  <security-role><role-name>underwriter</role-name></security-role>
  <security-role><role-name>adjuster</role-name></security-role>
  <security-role><role-name>supervisor</role-name></security-role>
  <security-role><role-name>operator</role-name></security-role>
  <security-role><role-name>partner</role-name></security-role>

  <error-page>
    <location>/WEB-INF/problem</location>
  </error-page>
</web-app>
