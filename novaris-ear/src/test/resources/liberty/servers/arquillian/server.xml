<?xml version="1.0" encoding="UTF-8"?>
<!-- The product's server.xml on a Liberty that bin/novaris does not start, with the EAR that Arquillian deploys. -->
<server>
  <include location="${wlp.install.dir}/../server.xml"/>

  <variable name="novaris.home" value="${wlp.install.dir}/.."/>
  <variable name="novaris.data" value="${wlp.install.dir}/../../servers/arquillian"/>
  <variable name="novaris.keys.password" value="only for tests"/>
  <variable name="novaris.broker.port" value="0"/>

  <featureManager>
    <feature>localConnector-1.0</feature>
  </featureManager>
  <enterpriseApplication id="novaris" name="packaged" autoStart="false"/>
  <!-- A dropped-in application has no class loader element; it sees the global library. -->
  <library id="global">
    <fileset dir="${novaris.home}/jdbc" includes="*.jar"/>
  </library>
  <dataSource id="jdbc/novaris">
    <jdbcDriver libraryRef="global"/>
  </dataSource>
  <!-- Liberty would otherwise wait for the packaged application, which is not to start. -->
  <applicationManager startTimeout="1s"/>
  <applicationMonitor dropinsEnabled="true" updateTrigger="polled"/>
</server>
