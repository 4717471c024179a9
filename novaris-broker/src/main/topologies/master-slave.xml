<?xml version="1.0" encoding="UTF-8"?>
<!--
  One of two brokers that share a store. The broker that holds the store's file lock is the master, and the other
  opens its port only when it acquires the lock. Set NOVARIS_BROKER_SHARED_STORE on both to the same directory, on a
  file system with reliable file locks (NFSv4, not NFSv3).
-->
<beans xmlns="http://www.springframework.org/schema/beans" xmlns:amq="http://activemq.apache.org/schema/core">
  <import resource="novaris.xml"/>

  <!-- A master that loses the lock stops. lockAcquireSleepInterval exceeds lockKeepAlivePeriod, so the master detects
       the loss before the slave starts. -->
  <amq:kahaDB id="store" directory="${novaris.broker.shared.store}" concurrentStoreAndDispatchQueues="false"
              lockKeepAlivePeriod="400">
    <amq:locker>
      <amq:shared-file-locker lockAcquireSleepInterval="1000"/>
    </amq:locker>
  </amq:kahaDB>

  <bean id="broker" parent="novarisBroker"/>
</beans>
