package org.novaris.claims.ledger;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** A balance, or a change of one. The scale is normalized, so {@code equals} compares the amounts numerically. */
record Amounts(BigDecimal paid, BigDecimal outstanding, BigDecimal recovered) {
    private static final int STORED_SCALE = 4;
    static final Amounts ZERO = new Amounts(BigDecimal.ZERO, BigDecimal.ZERO, BigDecimal.ZERO);

    Amounts {
        paid = paid.setScale(STORED_SCALE, RoundingMode.UNNECESSARY);
        outstanding = outstanding.setScale(STORED_SCALE, RoundingMode.UNNECESSARY);
        recovered = recovered.setScale(STORED_SCALE, RoundingMode.UNNECESSARY);
    }

    Amounts add(Amounts other) {
        return new Amounts(paid.add(other.paid), outstanding.add(other.outstanding), recovered.add(other.recovered));
    }

    Amounts negate() {
        return new Amounts(paid.negate(), outstanding.negate(), recovered.negate());
    }
}
