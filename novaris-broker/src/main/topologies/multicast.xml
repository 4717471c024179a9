<?xml version="1.0" encoding="UTF-8"?>
<!--
  A network of brokers that discover each other by multicast, as do clients with a discovery: URL. Set
  NOVARIS_BROKER_PEERS to multicast://default?group=novaris. A broker sends the servers' password to any host that
  advertises itself in the group, so use this only on a network segment reserved for your brokers and their clients.
-->
<beans xmlns="http://www.springframework.org/schema/beans" xmlns:amq="http://activemq.apache.org/schema/core">
  <import resource="network.xml"/>

  <!-- This connector serves only OpenWire, because its URI is advertised verbatim and clients do not support auto:. -->
  <bean id="door" class="org.apache.activemq.broker.TransportConnector">
    <property name="name" value="door"/>
    <property name="discoveryUri" value="${novaris.broker.peers}"/>
    <property name="uri" value="#{encryption.on ? 'ssl' : 'tcp'}://${novaris.broker.host}:${novaris.broker.port}?wireFormat.maxFrameSize=3145728&amp;maximumConnections=1000"/>
  </bean>
</beans>
