package org.novaris.platform.messaging.recovery;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;

/** A broker's store that may hold unconsumed messages. A network of brokers has several. */
@Entity
@Table(name = "broker_store")
public class BrokerStore {
    @Id
    @Column(name = "id")
    private String id;

    @Column(name = "broker_name")
    private String brokerName;

    BrokerStore() {}

    BrokerStore(StoreReport report) {
        this.id = report.storeId();
        this.brokerName = report.brokerName();
    }

    String getId() {
        return id;
    }

    String getBrokerName() {
        return brokerName;
    }
}
