<?xml version="1.0" encoding="UTF-8"?>
<!-- A single broker, either embedded in the server or standalone. -->
<beans xmlns="http://www.springframework.org/schema/beans">
  <import resource="novaris.xml"/>
  <bean id="broker" parent="novarisBroker"/>
</beans>
