<?xml version="1.0" encoding="UTF-8"?>
<arquillian xmlns="http://jboss.org/schema/arquillian">
  <container qualifier="liberty" default="true" mode="class">
    <configuration>
      <property name="wlpHome">${basedir}/target/novaris/wlp</property>
      <property name="serverName">arquillian</property>
      <property name="httpPort">${novaris.test.ports:21000}</property>
      <property name="javaVmArguments">-XX:TieredStopAtLevel=1 -Dnovaris.http.port=${novaris.test.ports:21000}</property>
      <property name="serverStartTimeout">60</property>
      <property name="appDeployTimeout">120</property>
      <property name="appUndeployTimeout">60</property>
      <property name="outputToConsole">false</property>
    </configuration>
  </container>
</arquillian>
