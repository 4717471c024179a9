<?xml version="1.0" encoding="UTF-8"?>
<!--
  One broker of a network of brokers. Each has its own store and a unique NOVARIS_BROKER_NAME. NOVARIS_BROKER_PEERS
  lists the other brokers, for example static:(tcp://b:61616,tcp://c:61616).
-->
<beans xmlns="http://www.springframework.org/schema/beans" xmlns:amq="http://activemq.apache.org/schema/core">
  <import resource="novaris.xml"/>

  <!--
    A bridge forwards a message to a broker where its queue has a consumer; local consumers have priority.
    conduitSubscriptions is false, because merging subscriptions would drop the selectors that servers use for replies.
  -->
  <amq:networkConnector id="bridges" uri="${novaris.broker.peers}" userName="${novaris.broker.user}"
                        password="${novaris.broker.password}" conduitSubscriptions="false"
                        decreaseNetworkConsumerPriority="true" consumerTTL="1" messageTTL="-1">
    <amq:excludedDestinations>
      <!-- Events are forwarded through the subscriber queues. Forwarding the topic too would duplicate them. -->
      <amq:topic physicalName="${novaris.topic.events}"/>
    </amq:excludedDestinations>
  </amq:networkConnector>

  <bean id="broker" parent="novarisBroker">
    <property name="networkConnectors" ref="bridges"/>
  </bean>
</beans>
