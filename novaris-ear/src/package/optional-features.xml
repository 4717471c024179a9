<?xml version="1.0" encoding="UTF-8"?>
<!-- These features are packaged in addition to those of server.xml, so that an operator's server.xml can enable them. -->
<featureManager>
  <feature>ldapRegistry-3.0</feature>
  <feature>openidConnectClient-1.0</feature>
  <feature>localConnector-1.0</feature>
</featureManager>
