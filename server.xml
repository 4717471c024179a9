<?xml version="1.0" encoding="UTF-8"?>
<!--
  This file is the complete Open Liberty configuration of a Novaris server.

  Do not edit it, because an upgrade replaces it. Set a variable in the environment (novaris.smtp.host becomes
  NOVARIS_SMTP_HOST), or put variables and elements in $NOVARIS_DATA/server.xml, which overrides this file.
  Restart the server after a change. docs/operations.md and docs/messaging.md have examples.
-->
<server description="Novaris">

  <!-- Liberty loads only these Jakarta EE 11 and MicroProfile features. -->
  <featureManager>
    <feature>appSecurity-6.0</feature>
    <feature>validation-3.1</feature>
    <feature>cdi-4.1</feature>
    <feature>concurrent-3.1</feature>
    <feature>connectors-2.1</feature>
    <feature>enterpriseBeansLite-4.0</feature>
    <feature>jdbc-4.3</feature>
    <feature>jndi-1.0</feature>
    <feature>mail-2.1</feature>
    <feature>mdb-4.0</feature>
    <feature>messaging-3.1</feature>
    <feature>mpConfig-3.1</feature>
    <feature>mpHealth-4.0</feature>
    <feature>restfulWS-4.0</feature>
    <feature>transportSecurity-1.0</feature>
    <feature>xmlBinding-4.0</feature>
  </featureManager>

  <!-- ============================================== Settings ============================================== -->

  <!--
    novaris.home is the installation directory, which the server only reads. novaris.data is the data directory, which
    contains all state, keys and logs.
  -->
  <variable name="novaris.home" defaultValue="${server.config.dir}"/>
  <variable name="novaris.data" defaultValue="${user.home}/.novaris"/>

  <!-- The insurer's name is printed on documents and e-mails. The time zone determines the business date. -->
  <variable name="novaris.insurer.name" defaultValue="Novaris Insurance"/>
  <variable name="novaris.time.zone" defaultValue="UTC"/>
  <!-- An adjuster may pay up to this amount per claim and currency without a supervisor's approval. -->
  <variable name="novaris.authority" defaultValue="EUR=25000,USD=25000,GBP=25000"/>
  <!-- A claim is overdue after this many days without an action, or without a decision. -->
  <variable name="novaris.deadline.action.days" defaultValue="15"/>
  <variable name="novaris.deadline.decision.days" defaultValue="40"/>
  <!-- While this many submissions are waiting to be registered, new ones are rejected with status 503. -->
  <variable name="novaris.intake.backlog" defaultValue="100000"/>

  <!-- The server listens on this address. If the host is not a loopback address, bin/novaris enables only HTTPS. -->
  <variable name="novaris.http.host" defaultValue="127.0.0.1"/>
  <variable name="novaris.http.port" defaultValue="9080"/>
  <!--
    This regular expression matches the IP addresses of trusted proxies that terminate TLS. Setting it also adds the
    Secure attribute to cookies.
  -->
  <variable name="novaris.http.proxies" defaultValue=""/>
  <!--
    The authentication cache is cleared at this interval, so that a change in an LDAP directory applies to active
    users.
  -->
  <variable name="novaris.auth.cache.seconds" defaultValue="300"/>
  <!-- If this is set, the sign-in page offers the OpenID Connect provider of this name. See docs/operations.md. -->
  <variable name="novaris.oidc.name" defaultValue=""/>

  <!--
    These variables configure the SMTP server. Without a host and a sender address, e-mails get the status HELD and can
    be read in the console. STARTTLS is used if the SMTP server offers it. A host that is not a loopback address must
    provide TLS with a valid certificate.
  -->
  <variable name="novaris.mail.from" defaultValue=""/>
  <variable name="novaris.smtp.host" defaultValue=""/>
  <variable name="novaris.smtp.port" defaultValue="587"/>
  <variable name="novaris.smtp.user" defaultValue=""/>
  <variable name="novaris.smtp.password" defaultValue=""/>
  <!--
    If a token URL is set, SMTP authentication uses OAuth2 (client credentials and XOAUTH2) instead of the password.
  -->
  <variable name="novaris.smtp.oauth.token.url" defaultValue=""/>
  <variable name="novaris.smtp.oauth.client.id" defaultValue=""/>
  <variable name="novaris.smtp.oauth.client.secret" defaultValue=""/>
  <variable name="novaris.smtp.oauth.scope" defaultValue=""/>
  <!-- Both limits apply per server. A rate of 0 messages per minute disables the rate limit. -->
  <variable name="novaris.smtp.messages.per.minute" defaultValue="0"/>
  <variable name="novaris.smtp.connections" defaultValue="8"/>
  <!--
    This timeout applies to each SMTP reply, except the reply to the message content, whose timeout is 10 minutes (RFC
    5321). An e-mail that was in flight on a killed server is sent again after 1.5 times this timeout.
  -->
  <variable name="novaris.smtp.timeout.seconds" defaultValue="20"/>

  <!-- The default database is H2 in the data directory. For PostgreSQL, use jdbc:postgresql://HOST/DATABASE. -->
  <variable name="novaris.db.url"
            defaultValue="jdbc:h2:file:${novaris.data}/database/novaris;DB_CLOSE_ON_EXIT=FALSE;DB_CLOSE_DELAY=-1;RETENTION_TIME=1000;QUERY_CACHE_SIZE=128;CACHE_SIZE=131072;COMPRESS=TRUE"/>
  <variable name="novaris.db.user" defaultValue="novaris"/>
  <variable name="novaris.db.password" defaultValue=""/>
  <!--
    Unless this is true, the URL of a PostgreSQL host that is not a loopback address must have sslmode=verify-full.
  -->
  <variable name="novaris.db.unverified" defaultValue="false"/>
  <!-- This is the socket timeout for PostgreSQL. Reports and other full table scans use 10 minutes instead. -->
  <variable name="novaris.db.timeout.seconds" defaultValue="8"/>

  <!-- The broker URL is "embedded", or that of an external broker, such as failover:(tcp://a:61616,tcp://b:61616). -->
  <variable name="novaris.broker.url" defaultValue="embedded"/>
  <!-- The servers connect to the broker with this account. Only an external broker requires you to set a password. -->
  <variable name="novaris.broker.user" defaultValue="novaris:server"/>
  <variable name="novaris.broker.password" defaultValue=""/>
  <!--
    If one broker of a network is unreachable for this many seconds, its store is treated as lost, and the unconsumed
    events are published again.
  -->
  <variable name="novaris.broker.missing.seconds" defaultValue="60"/>

  <!-- These variables configure a broker on this machine, either embedded or started with `novaris broker`. -->
  <variable name="novaris.broker.file" defaultValue="${novaris.home}/broker/single.xml"/>
  <variable name="novaris.broker.name" defaultValue="novaris"/>
  <variable name="novaris.broker.host" defaultValue="127.0.0.1"/>
  <variable name="novaris.broker.port" defaultValue="61616"/>
  <!--
    With a PKCS12 key store, the broker's port accepts only TLS. A host that is not a loopback address requires a key
    store, unless novaris.broker.unencrypted is true.
  -->
  <variable name="novaris.broker.keystore" defaultValue=""/>
  <variable name="novaris.broker.keystore.password" defaultValue=""/>
  <variable name="novaris.broker.unencrypted" defaultValue="false"/>
  <!-- The broker rejects persistent messages while its store has this size. -->
  <variable name="novaris.broker.store.limit" defaultValue="8 gb"/>
  <!-- The broker retains at most this many unconsumed events for each consumer group or durable subscription. -->
  <variable name="novaris.broker.group.limit" defaultValue="100000"/>

  <!-- These are the destinations' physical names. Both the broker and the elements below read these variables. -->
  <variable name="novaris.queue.intake" defaultValue="novaris.claims.intake"/>
  <variable name="novaris.queue.reply" defaultValue="novaris.claims.reply"/>
  <variable name="novaris.topic.events" defaultValue="VirtualTopic.novaris.policyEvents"/>
  <variable name="novaris.queue.documents" defaultValue="novaris.events.documents"/>
  <variable name="novaris.queue.notifications" defaultValue="novaris.events.notifications"/>
  <variable name="novaris.queue.reassessment" defaultValue="novaris.events.reassessment"/>

  <!--
    The broker copies an event into a subscriber's queue if it matches that subscriber's JMS selector. A selector can
    use the message properties eventType, policyNumber, product and origin (api, import or upgrade).
  -->
  <variable name="novaris.selector.documents" defaultValue="origin = 'api' AND eventType LIKE 'policy.%'"/>
  <variable name="novaris.selector.notifications"
            defaultValue="origin = 'api' AND (eventType LIKE 'policy.%' OR eventType IN ('claim.registered','claim.matched','claim.paid','claim.voided','claim.closed'))"/>
  <!-- The property unclaimed is set only on the events of a policy without claims, which need no reassessment. -->
  <variable name="novaris.selector.reassessment" defaultValue="eventType LIKE 'policy.%' AND unclaimed IS NULL"/>

  <!--
    A failed message is redelivered after the first delay, which doubles with each failure up to the longest delay.
  -->
  <variable name="novaris.retry.first.ms" defaultValue="500"/>
  <variable name="novaris.retry.longest.ms" defaultValue="15000"/>

  <!--
    bin/novaris sets these variables if a password in the environment contains a reference that Liberty would expand.
  -->
  <variable name="novaris.db.password.encoded" defaultValue="${novaris.db.password}"/>
  <variable name="novaris.broker.password.encoded" defaultValue="${novaris.broker.password}"/>

  <!-- ============================================== Messaging ============================================= -->

  <!-- The ActiveMQ resource adapter connects Liberty to the broker, and starts the broker if it is embedded. -->
  <resourceAdapter id="activemq" location="${novaris.home}/activemq.rar">
    <properties.activemq ServerUrl="${novaris.broker.url}" UserName="${novaris.broker.user}"
                         Password="${novaris.broker.password.encoded}"/>
  </resourceAdapter>

  <!-- The application takes its connections from this pool. The listeners' connections are not part of it. -->
  <jmsConnectionFactory id="jms/novaris/connectionFactory" jndiName="jms/novaris/connectionFactory">
    <properties.activemq/>
    <connectionManager maxPoolSize="300" connectionTimeout="5s"/>
  </jmsConnectionFactory>

  <!--
    The application refers to destinations only by these JNDI names. Each id must equal its jndiName, because the
    resource adapter looks up an activation spec's destinationRef in JNDI.

    Claims use request/reply: ClaimSubmissionClient sends each claim to the intake queue, and ClaimIntakeMDB replies to
    the request's JMSReplyTo. That is the reply queue, or for a partner the reply queue's name followed by .ACCOUNT.
  -->
  <jmsQueue id="jms/novaris/claimsIntakeQueue" jndiName="jms/novaris/claimsIntakeQueue">
    <properties.activemq PhysicalName="${novaris.queue.intake}"/>
  </jmsQueue>
  <jmsQueue id="jms/novaris/claimsReplyQueue" jndiName="jms/novaris/claimsReplyQueue">
    <properties.activemq PhysicalName="${novaris.queue.reply}"/>
  </jmsQueue>
  <!--
    Events use publish/subscribe: PolicyEventPublisherBean publishes each event to this topic, and the broker copies it
    into the three queues below, according to the novaris.selector variables.
  -->
  <jmsTopic id="jms/novaris/policyEventsTopic" jndiName="jms/novaris/policyEventsTopic">
    <properties.activemq PhysicalName="${novaris.topic.events}"/>
  </jmsTopic>
  <jmsQueue id="jms/novaris/documentEventsQueue" jndiName="jms/novaris/documentEventsQueue">
    <properties.activemq PhysicalName="${novaris.queue.documents}"/>
  </jmsQueue>
  <jmsQueue id="jms/novaris/notificationEventsQueue" jndiName="jms/novaris/notificationEventsQueue">
    <properties.activemq PhysicalName="${novaris.queue.notifications}"/>
  </jmsQueue>
  <jmsQueue id="jms/novaris/reassessmentEventsQueue" jndiName="jms/novaris/reassessmentEventsQueue">
    <properties.activemq PhysicalName="${novaris.queue.reassessment}"/>
  </jmsQueue>
  <!-- This wildcard matches every dead-letter queue of the broker. -->
  <jmsQueue id="jms/novaris/deadLetterQueues" jndiName="jms/novaris/deadLetterQueues">
    <properties.activemq PhysicalName="DLQ.&gt;"/>
  </jmsQueue>
  <!-- The broker replies to requests on this queue with its routes and queue depths. Do not change the name. -->
  <jmsQueue id="jms/novaris/surveyQueue" jndiName="jms/novaris/surveyQueue">
    <properties.activemq PhysicalName="novaris.broker.survey"/>
  </jmsQueue>
  <!--
    Each broker publishes its store's id and backlog on this topic, so that the servers detect a lost store. Do not
    change the name.
  -->
  <jmsTopic id="jms/novaris/brokerStoresTopic" jndiName="jms/novaris/brokerStoresTopic">
    <properties.activemq PhysicalName="novaris.broker.stores"/>
  </jmsTopic>
  <!--
    The broker redirects the claims that partners send to the intake queue to this queue. Do not change the name.
  -->
  <jmsQueue id="jms/novaris/partnerClaimsQueue" jndiName="jms/novaris/partnerClaimsQueue">
    <properties.activemq PhysicalName="novaris.broker.partnerClaims"/>
  </jmsQueue>

  <!--
    Each activation spec connects one listener, a message-driven bean, to its destination. The id has the form
    application/module/bean, and maxSessions is the number of messages that the listener processes concurrently.

    maximumRedeliveries="-1" redelivers a message without limit, so that an outage loses nothing. The listener itself
    stores a message as a dead letter if the failure is permanent.

    A listener with autoStart="false" is started by Novaris after it has validated this configuration against the
    broker, unless an operator has paused it.
  -->

  <!-- The subscriber "intake" registers and assesses each claim, and replies to its sender. -->
  <jmsActivationSpec id="novaris/novaris-claims-intake/ClaimIntakeMDB" autoStart="false">
    <properties.activemq destinationRef="jms/novaris/claimsIntakeQueue" destinationType="jakarta.jms.Queue"
                         useJndi="true" maxSessions="64" maximumRedeliveries="-1"
                         useExponentialBackOff="true" backOffMultiplier="2"
                         initialRedeliveryDelay="${novaris.retry.first.ms}"
                         maximumRedeliveryDelay="${novaris.retry.longest.ms}"/>
  </jmsActivationSpec>

  <!-- The subscriber "documents" generates a PDF for each policy event. -->
  <jmsActivationSpec id="novaris/novaris-notification-jms/PolicyDocumentGenerationMDB" autoStart="false">
    <properties.activemq destinationRef="jms/novaris/documentEventsQueue" destinationType="jakarta.jms.Queue"
                         useJndi="true" maxSessions="64" maximumRedeliveries="-1"
                         useExponentialBackOff="true" backOffMultiplier="2"
                         initialRedeliveryDelay="${novaris.retry.first.ms}"
                         maximumRedeliveryDelay="${novaris.retry.longest.ms}"/>
  </jmsActivationSpec>

  <!-- The subscriber "notifications" creates the e-mails to the policyholder. -->
  <jmsActivationSpec id="novaris/novaris-notification-jms/CustomerNotificationMDB" autoStart="false">
    <properties.activemq destinationRef="jms/novaris/notificationEventsQueue" destinationType="jakarta.jms.Queue"
                         useJndi="true" maxSessions="96" maximumRedeliveries="-1"
                         useExponentialBackOff="true" backOffMultiplier="2"
                         initialRedeliveryDelay="${novaris.retry.first.ms}"
                         maximumRedeliveryDelay="${novaris.retry.longest.ms}"/>
  </jmsActivationSpec>

  <!-- The subscriber "reassessment" assesses the claims of a policy again when the policy changes. -->
  <jmsActivationSpec id="novaris/novaris-claims-intake/ClaimReassessmentMDB" autoStart="false">
    <properties.activemq destinationRef="jms/novaris/reassessmentEventsQueue" destinationType="jakarta.jms.Queue"
                         useJndi="true" maxSessions="16" maximumRedeliveries="-1"
                         useExponentialBackOff="true" backOffMultiplier="2"
                         initialRedeliveryDelay="${novaris.retry.first.ms}"
                         maximumRedeliveryDelay="${novaris.retry.longest.ms}"/>
  </jmsActivationSpec>

  <!--
    This listener stores each partner's claim in the database and sends it to the intake queue. It cannot be paused.
  -->
  <jmsActivationSpec id="novaris/novaris-claims-intake/PartnerClaimMDB">
    <properties.activemq destinationRef="jms/novaris/partnerClaimsQueue" destinationType="jakarta.jms.Queue"
                         useJndi="true" maxSessions="32" maximumRedeliveries="-1"
                         useExponentialBackOff="true" backOffMultiplier="2"
                         initialRedeliveryDelay="${novaris.retry.first.ms}"
                         maximumRedeliveryDelay="${novaris.retry.longest.ms}"/>
  </jmsActivationSpec>

  <!--
    This listener moves expired and undeliverable messages from the broker's dead-letter queues into the database.
  -->
  <jmsActivationSpec id="novaris/novaris-platform/DeadLetterMDB">
    <properties.activemq destinationRef="jms/novaris/deadLetterQueues" destinationType="jakarta.jms.Queue"
                         useJndi="true" maxSessions="8" maximumRedeliveries="-1"
                         useExponentialBackOff="true" backOffMultiplier="2"
                         initialRedeliveryDelay="${novaris.retry.first.ms}"
                         maximumRedeliveryDelay="${novaris.retry.longest.ms}"/>
  </jmsActivationSpec>

  <!--
    Listeners and HTTP requests share this thread pool, and listeners are mostly blocked on a group commit. Keep
    coreThreads above the sum of all maxSessions plus 150 for uploads and downloads, or HTTP requests are delayed.
  -->
  <executor coreThreads="432" maxThreads="532"/>

  <!-- =============================================== Database ============================================= -->

  <!-- This library contains the JDBC drivers for H2 and PostgreSQL. -->
  <library id="drivers">
    <fileset dir="${novaris.home}/jdbc" includes="*.jar"/>
  </library>

  <!--
    The data source does not take part in JTA transactions. Novaris commits database changes separately from a
    message's transaction, so there is no two-phase commit.
  -->
  <dataSource id="jdbc/novaris" jndiName="jdbc/novaris" type="java.sql.Driver" transactional="false"
              isolationLevel="TRANSACTION_READ_COMMITTED" statementCacheSize="200">
    <jdbcDriver libraryRef="drivers"/>
    <properties URL="${novaris.db.url}" user="${novaris.db.user}" password="${novaris.db.password.encoded}"
                socketTimeout="${novaris.db.timeout.seconds}" connectTimeout="5"/>
    <connectionManager maxPoolSize="32" connectionTimeout="5s"/>
    <!-- The pool discards connections to a read-only PostgreSQL server, so that new ones reach the new primary. -->
    <identifyException sqlState="25006" as="StaleConnection"/>
  </dataSource>

  <!-- ================================================= HTTP =============================================== -->

  <!-- bin/novaris enables the HTTP port if novaris.http.host is a loopback address, and the HTTPS port otherwise. -->
  <variable name="novaris.http.plain.port" defaultValue="${novaris.http.port}"/>
  <variable name="novaris.http.tls.port" defaultValue="-1"/>
  <httpEndpoint id="defaultHttpEndpoint" host="${novaris.http.host}" httpPort="${novaris.http.plain.port}"
                httpsPort="${novaris.http.tls.port}" protocolVersion="http/1.1">
    <httpOptions maxKeepAliveRequests="-1" persistTimeout="120s" AutoDecompression="false"/>
    <remoteIp proxies="${novaris.http.proxies}"/>
  </httpEndpoint>
  <!-- Without trustedHeaderOrigin, Liberty accepts X-Forwarded-Proto and some $WS headers from every address. -->
  <httpDispatcher enableWelcomePage="false" trustedHeaderOrigin="none"/>
  <!-- These settings allow a policy number in a URL path to contain a plus sign or an encoded slash. -->
  <webContainer deferServletLoad="false" decodeUrlPlusSign="false" skipEncodedCharVerification="true"/>

  <!-- The keys are generated at the first start. The certificate is self-signed until you replace this key store. -->
  <keyStore id="defaultKeyStore" location="${novaris.data}/keys/tls.p12" password="${novaris.keys.password}"/>
  <ssl id="defaultSSLConfig" keyStoreRef="defaultKeyStore" trustDefaultCerts="true"/>
  <ltpa keysFileName="${novaris.data}/keys/ltpa.keys" keysPassword="${novaris.keys.password}"/>
  <!--
    Each API request carries its credentials, which Liberty checks against its cache, so no SSO cookie is issued.
  -->
  <webAppSecurity singleSignonEnabled="false" useAuthenticationDataForUnprotectedResource="false"/>
  <!-- A console session expires after this time without a request. -->
  <httpSession invalidationTimeout="1h" cookieSameSite="Lax" securityIntegrationEnabled="false"/>
  <!-- A console session stores no password, so Novaris reloads its roles with a login by account name only. -->
  <authentication allowHashtableLoginWithIdOnly="true"/>

  <!-- `novaris user` writes the accounts to this file. Each role maps to the group of the same name. -->
  <include location="${novaris.data}/accounts.xml" optional="true"/>

  <!-- ============================================== Application =========================================== -->

  <!-- The activation spec ids above contain the application name. Liberty does not reload a changed EAR. -->
  <enterpriseApplication id="novaris" name="novaris" location="${novaris.home}/novaris.ear">
    <classloader commonLibraryRef="drivers"/>
  </enterpriseApplication>
  <applicationManager startTimeout="10m" stopTimeout="30s"/>
  <applicationMonitor dropinsEnabled="false" updateTrigger="disabled"/>
  <!-- Each Novaris module has a beans.xml, so Liberty need not scan the third-party libraries for beans at each start. -->
  <cdi enableImplicitBeanArchives="false"/>

  <!--
    hideMessage suppresses the warning that Liberty logs for each failed readiness probe, as during every start;
    Novaris logs the causes itself. It also suppresses the warning about the cdi element above.
    traceSpecification suppresses Flyway's warning that it was not tested with this H2
    release, and Lucene's advice to enable the JDK's incubating vector module.
  -->
  <logging consoleLogLevel="WARNING" isoDateFormat="true" maxFiles="10" maxFfdcAge="14d"
           hideMessage="CWMMH0052W,CWMMH0053W,CWMMH0054W,CWOWB1009W"
           traceSpecification="*=info:org.flywaydb.core.internal.database.base.Database=severe:org.apache.lucene.*=severe"/>

  <!-- The operator's configuration is included last, so it overrides everything above. -->
  <include location="${novaris.data}/server.xml" optional="true"/>
</server>
