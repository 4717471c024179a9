<?xml version="1.0" encoding="UTF-8"?>
<!--
  The beans that every Novaris broker requires. The other files in this directory import it and add a topology.
  Each ${name} is a variable of server.xml, so change destination names, selectors and limits there.
-->
<beans xmlns="http://www.springframework.org/schema/beans" xmlns:amq="http://activemq.apache.org/schema/core">

  <!-- This plugin authenticates and authorizes clients, sets JMSXUserID, and makes partners' claims persistent. -->
  <bean id="novaris" class="org.novaris.broker.NovarisPlugin">
    <constructor-arg name="dataFolder" value="${novaris.data}"/>
    <constructor-arg name="serverUser" value="${novaris.broker.user}"/>
    <constructor-arg name="serverPassword" value="${novaris.broker.password}"/>
    <constructor-arg name="queues">
      <map>
        <entry key="novaris.queue.intake" value="${novaris.queue.intake}"/>
        <entry key="novaris.queue.reply" value="${novaris.queue.reply}"/>
        <entry key="novaris.queue.documents" value="${novaris.queue.documents}"/>
        <entry key="novaris.queue.notifications" value="${novaris.queue.notifications}"/>
        <entry key="novaris.queue.reassessment" value="${novaris.queue.reassessment}"/>
      </map>
    </constructor-arg>
  </bean>

  <amq:virtualDestinationInterceptor id="routes">
    <amq:virtualDestinations>
      <!-- Each built-in subscriber has a queue, which receives the events that match its selector. forwardOnly is true
           because the Virtual Topic below already delivers each event to the topic's subscribers. -->
      <amq:compositeTopic name="${novaris.topic.events}" forwardOnly="true">
        <amq:forwardTo>
          <amq:filteredDestination queue="${novaris.queue.documents}" selector="${novaris.selector.documents}"/>
          <amq:filteredDestination queue="${novaris.queue.notifications}" selector="${novaris.selector.notifications}"/>
          <amq:filteredDestination queue="${novaris.queue.reassessment}" selector="${novaris.selector.reassessment}"/>
        </amq:forwardTo>
      </amq:compositeTopic>
      <!-- An external consumer group reads the queue Consumer.NAME.TOPIC, which receives a copy of every event. -->
      <bean class="org.novaris.broker.CappedVirtualTopic">
        <constructor-arg name="name" value="${novaris.topic.events}"/>
        <constructor-arg name="cap" value="${novaris.broker.group.limit}"/>
      </bean>
    </amq:virtualDestinations>
  </amq:virtualDestinationInterceptor>

  <!-- Each destination has its own dead-letter queue, because a shared one drops a second copy of the same event. -->
  <amq:individualDeadLetterStrategy id="deadLetters" queuePrefix="DLQ.Queue." topicPrefix="DLQ.Topic." enableAudit="false"
                                    useQueueForQueueMessages="true" useQueueForTopicMessages="true"/>

  <!-- A bridge may forward a message back to its origin when the consumer has reconnected to that broker. -->
  <amq:conditionalNetworkBridgeFilterFactory id="returns" replayWhenNoConsumers="true"/>

  <amq:policyMap id="policies">
    <amq:policyEntries>
      <!-- Above memoryLimit a queue pages messages from disk, so one backlog cannot exhaust the broker's memory. -->
      <amq:policyEntry queue="&gt;" memoryLimit="16 mb" optimizedDispatch="true" enableAudit="false"
                       deadLetterStrategy="#deadLetters" networkBridgeFilterFactory="#returns"/>
      <!-- Partners' claims are always persistent, so they are paged from disk and need no producer flow control. -->
      <amq:policyEntry queue="novaris.broker.partnerClaims" memoryLimit="16 mb" optimizedDispatch="true" enableAudit="false"
                       producerFlowControl="false" deadLetterStrategy="#deadLetters" networkBridgeFilterFactory="#returns"/>
      <amq:policyEntry topic="&gt;" deadLetterStrategy="#deadLetters" producerFlowControl="false">
        <!-- A slow non-durable subscriber loses its oldest events instead of blocking the publisher. -->
        <amq:pendingMessageLimitStrategy>
          <amq:constantPendingMessageLimitStrategy limit="10000"/>
        </amq:pendingMessageLimitStrategy>
      </amq:policyEntry>
      <!-- Replies are consumed by selector, so maxPageSize must exceed the number of unconsumed replies. -->
      <amq:policyEntry queue="${novaris.queue.reply}.&gt;" memoryLimit="32 mb" optimizedDispatch="true" enableAudit="false"
                       maxPageSize="20000" maxExpirePageSize="20000" expireMessagesPeriod="5000"
                       networkBridgeFilterFactory="#returns">
        <amq:deadLetterStrategy>
          <amq:discarding/>
        </amq:deadLetterStrategy>
      </amq:policyEntry>
    </amq:policyEntries>
  </amq:policyMap>

  <amq:kahaDB id="store" directory="${novaris.data}/broker" concurrentStoreAndDispatchQueues="false">
    <amq:locker>
      <amq:shared-file-locker failIfLocked="true"/>
    </amq:locker>
  </amq:kahaDB>

  <!-- When a limit is reached, a send fails after 3,000 ms. By default the producer would block indefinitely. -->
  <amq:systemUsage id="limits" sendFailIfNoSpaceAfterTimeout="3000">
    <amq:memoryUsage>
      <amq:memoryUsage percentOfJvmHeap="25"/>
    </amq:memoryUsage>
    <amq:storeUsage>
      <amq:storeUsage limit="${novaris.broker.store.limit}"/>
    </amq:storeUsage>
    <amq:tempUsage>
      <amq:tempUsage limit="1 gb"/>
    </amq:tempUsage>
  </amq:systemUsage>

  <bean id="encryption" class="org.novaris.broker.Encryption">
    <constructor-arg name="host" value="${novaris.broker.host}"/>
    <constructor-arg name="keyStore" value="${novaris.broker.keystore:}"/>
    <constructor-arg name="password" value="${novaris.broker.keystore.password:}"/>
    <constructor-arg name="waived" value="${novaris.broker.unencrypted}"/>
  </bean>

  <!-- The transport connector serves OpenWire and STOMP on one port. maxFrameSize limits a message to 3 MB, so that
       the in-flight messages of an MDB pool fit into memory. -->
  <bean id="door" class="org.apache.activemq.broker.TransportConnector">
    <property name="name" value="door"/>
    <property name="uri" value="#{encryption.on ? 'auto+ssl' : 'auto'}://${novaris.broker.host}:${novaris.broker.port}?auto.protocols=default,stomp&amp;wireFormat.maxFrameSize=3145728&amp;maximumConnections=1000"/>
  </bean>

  <bean id="novarisBroker" abstract="true" class="org.apache.activemq.xbean.XBeanBrokerService">
    <property name="brokerName" value="${novaris.broker.name}"/>
    <property name="dataDirectory" value="${novaris.data}/run/broker"/>
    <property name="persistenceAdapter" ref="store"/>
    <property name="systemUsage" ref="limits"/>
    <property name="destinationPolicy" ref="policies"/>
    <property name="destinationInterceptors" ref="routes"/>
    <property name="plugins" ref="novaris"/>
    <property name="transportConnectors" ref="door"/>
    <property name="sslContext" value="#{encryption.context}"/>
    <!-- A full disk stops the broker immediately. By default it would continue with an unwritable journal. -->
    <property name="ioExceptionHandler">
      <amq:defaultIOExceptionHandler ignoreNoSpaceErrors="false"/>
    </property>
    <!-- The memory limits count only the compressed size of a message, so this limits the decompressed size. -->
    <property name="maxInflatedDataSize" value="3145728"/>
    <property name="useJmx" value="false"/>
    <property name="useShutdownHook" value="false"/>
    <property name="start" value="false"/>
  </bean>
</beans>
