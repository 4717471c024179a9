package org.novaris.platform.store;

import jakarta.data.page.CursoredPage;
import jakarta.data.page.PageRequest;
import jakarta.data.page.PageRequest.Cursor;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Page;
import org.novaris.api.Refusal;

/** A request for one page: up to {@code limit} rows that follow the row with the id {@code after}. */
public record Paging(@Nullable Long after, int limit) {
    public static final int MAX_LIMIT = 1000;
    public static final Paging FIRST_PAGE = new Paging(null, 100);

    public Paging {
        if (limit < 1 || limit > MAX_LIMIT) {
            throw Refusal.ofInvalidField("limit", "must be from 1 to " + MAX_LIMIT);
        }
    }

    /**
     * Runs a repository method whose last sort key is the id. The cursor of the result contains only that id, so
     * {@code leadingKeys} gives the constant values of any earlier sort keys.
     */
    public <T extends Row> Page<T> fetchPage(Function<PageRequest, CursoredPage<T>> query, Object... leadingKeys) {
        PageRequest firstPage = PageRequest.ofSize(limit).withoutTotal();
        CursoredPage<T> page = query.apply(
                after == null
                        ? firstPage
                        : firstPage.afterCursor(Cursor.forKey(Stream.concat(Stream.of(leadingKeys), Stream.of(after))
                                .toArray())));
        return new Page<>(
                page.content(),
                page.hasNext() ? Long.toString(page.content().getLast().getId()) : null);
    }

    /**
     * Streams the items of this page and of each later one. A page is loaded only after its predecessor is consumed.
     */
    public <T> Stream<List<T>> streamPages(Function<Paging, Page<T>> pageLoader) {
        return Stream.iterate(
                        pageLoader.apply(this),
                        Objects::nonNull,
                        page -> page.next() == null
                                ? null
                                : pageLoader.apply(new Paging(Long.valueOf(page.next()), limit)))
                .map(Page::items);
    }

    /** Returns the highest id that this page can have in a list that is sorted newest first. */
    public long calculateMaxId() {
        return after == null ? Long.MAX_VALUE : Math.max(after, 1) - 1;
    }

    /** Truncates {@code rows} to the limit. The page has a cursor if {@code rows} exceeds the limit. */
    public <T extends Row> Page<T> toPage(List<T> rows) {
        return rows.size() > limit
                ? new Page<>(
                        rows.subList(0, limit),
                        Long.toString(rows.get(limit - 1).getId()))
                : Page.ofAll(rows);
    }
}
