package org.novaris.web.console.page;

import java.util.List;
import java.util.function.Function;
import org.novaris.api.Page;
import org.novaris.platform.store.Paging;

/** Reads all pages of a list into memory. Use it only for the short lists that belong to one claim or policy. */
public final class PageCollector {
    private PageCollector() {}

    public static <T> List<T> collectItems(Function<Paging, Page<T>> readPage) {
        return new Paging(null, Paging.MAX_LIMIT)
                .streamPages(readPage)
                .flatMap(List::stream)
                .toList();
    }

    public static <T> List<T> collectNewestFirst(Function<Paging, Page<T>> readPage) {
        return collectItems(readPage).reversed();
    }
}
