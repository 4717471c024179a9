package org.novaris.broker.adapter;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class BrokerUrlTest {
    static final String DEFAULT_OPTIONS =
            "jms.nonBlockingRedelivery=true&jms.checkForDuplicates=false&jms.watchTopicAdvisories=false&jms.maxInflatedDataSizeRatio=1";

    @Test
    void omitsFailoverOptionsFromPlainUrl() {
        assertThat(BrokerUrl.addDefaultOptions("tcp://a:1")).isEqualTo("tcp://a:1?" + DEFAULT_OPTIONS);
    }

    @Test
    void appendsOptionsAfterFailoverList() {
        assertThat(BrokerUrl.addDefaultOptions("failover:(tcp://a:1?timeout=1,tcp://b:1)"))
                .isEqualTo("failover:(tcp://a:1?timeout=1,tcp://b:1)?" + DEFAULT_OPTIONS
                        + "&maxReconnectDelay=1000&timeout=5000");
    }

    @Test
    void preservesExplicitOption() {
        assertThat(BrokerUrl.addDefaultOptions("failover:(tcp://a:1)?timeout=9"))
                .isEqualTo("failover:(tcp://a:1)?timeout=9&" + DEFAULT_OPTIONS + "&maxReconnectDelay=1000");
    }
}
