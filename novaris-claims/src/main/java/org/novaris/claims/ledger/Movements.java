package org.novaris.claims.ledger;

import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiConsumer;

/** The net change of a claim's balances for each reserve key and accounting date. Zero changes are omitted. */
public final class Movements {
    record Key(StoredEntry.ReserveKey head, LocalDate accountingDate) {}

    private final Map<Key, Amounts> changes = new LinkedHashMap<>();

    void addChange(Key key, Amounts change) {
        if (changes.merge(key, change, Amounts::add).equals(Amounts.ZERO)) {
            changes.remove(key);
        }
    }

    /** Returns the movements that, added to {@code recorded}, give these. */
    public Movements subtract(Movements recorded) {
        var difference = new Movements();
        forEachChange(difference::addChange);
        recorded.forEachChange((key, change) -> difference.addChange(key, change.negate()));
        return difference;
    }

    public boolean isEmpty() {
        return changes.isEmpty();
    }

    void forEachChange(BiConsumer<Key, Amounts> action) {
        changes.forEach(action);
    }
}
