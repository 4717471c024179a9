package org.novaris.platform.store;

import jakarta.enterprise.context.ApplicationScoped;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Caches the {@link NumberGap} rows, which change only at the first start after a restore. */
@ApplicationScoped
public class NumberGaps {
    private volatile @Nullable List<NumberGap> cachedGaps;

    /** Returns the lowest number that is greater than all gaps. */
    public long getFirstNumberAfterGaps(ReadTransaction tx) {
        return listGaps(tx).stream().mapToLong(gap -> gap.lastNumber).max().orElse(0) + 1;
    }

    public long countSkippedNumbers(ReadTransaction tx) {
        return listGaps(tx).stream()
                .mapToLong(gap -> gap.lastNumber - gap.firstNumber + 1)
                .sum();
    }

    /** Inserts the inclusive range from {@code firstNumber} to {@code lastNumber}. */
    public void insertGap(WriteTransaction tx, long firstNumber, long lastNumber) {
        var gap = new NumberGap();
        gap.firstNumber = firstNumber;
        gap.lastNumber = lastNumber;
        tx.insert(gap);
        cachedGaps = null;
    }

    private List<NumberGap> listGaps(ReadTransaction tx) {
        List<NumberGap> gaps = cachedGaps;
        if (gaps == null) {
            gaps = tx.createEntityQuery(NumberGap.class, "").getResultList();
            cachedGaps = gaps;
        }
        return gaps;
    }
}
