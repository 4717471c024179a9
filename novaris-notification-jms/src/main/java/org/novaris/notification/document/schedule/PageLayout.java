package org.novaris.notification.document.schedule;

import java.util.ArrayList;
import java.util.List;

/** Lays out paragraphs and tables on A4 pages, with automatic page breaks. All dimensions are in points. */
final class PageLayout {
    private static final int LEFT = 56;
    private static final int WIDTH = 483;
    private static final int TOP = 796;
    private static final int BOTTOM = 64;
    private static final int PADDING = 6;
    private static final List<Column> FULL_WIDTH = List.of(new Column(WIDTH, false));

    /** A numeric column is right-aligned, and reduces the font size instead of wrapping. */
    record Column(int width, boolean numeric) {}

    private final Fonts fonts;
    private final List<PageContent> pages = new ArrayList<>();
    private PageContent page;
    private int y = TOP;
    private boolean hasPlaceholders;

    PageLayout(Fonts fonts) {
        this.fonts = fonts;
        page = new PageContent(fonts);
        pages.add(page);
    }

    void addParagraph(String text, Style style) {
        drawRow(FULL_WIDTH, wrapCells(FULL_WIDTH, List.of(text), style), style, style);
    }

    void addHeading(String text) {
        y -= 12;
        breakPageIfNeeded(90);
        addParagraph(text, Style.HEADING);
        y -= 5;
        page.drawRule(LEFT, y, WIDTH);
        y -= 2;
    }

    void addLabelledValue(List<Column> columns, String label, String value) {
        drawRow(columns, wrapCells(columns, List.of(label, value), Style.BODY), Style.LABEL, Style.BODY);
    }

    /** The header is repeated on every page, and no row is split between two. */
    void addTable(List<Column> columns, List<String> header, List<List<String>> rows) {
        List<List<String>> headerLines = wrapCells(columns, header, Style.LABEL);
        drawRow(columns, headerLines, Style.LABEL, Style.LABEL);
        for (List<String> cells : rows) {
            List<List<String>> lines = wrapCells(columns, cells, Style.BODY);
            if (breakPageIfNeeded(countLines(lines) * Style.BODY.lineHeight + 5)) {
                drawRow(columns, headerLines, Style.LABEL, Style.LABEL);
            }
            drawRow(columns, lines, Style.BODY, Style.BODY);
            y -= 5;
            page.drawRule(LEFT, y, WIDTH);
        }
    }

    /** Adds a note if the text has placeholders, and a footer with {@code name} and the page number to each page. */
    List<PageContent> finishPages(String name) {
        if (hasPlaceholders) {
            y -= 12;
            addParagraph(
                    "Characters that this document cannot print are shown by their Unicode number, in square brackets"
                            + " and in reading order. Our records hold them as you gave them.",
                    Style.NOTE);
        }
        List<String> wrapped = fonts.wrapLines(fonts.toPrintable(name).text(), Style.NOTE.size, WIDTH - 80);
        String footer = wrapped.getFirst() + (wrapped.size() > 1 ? " ..." : "");
        for (int i = 0; i < pages.size(); i++) {
            String number = "Page " + (i + 1) + " of " + pages.size();
            int size = Style.NOTE.size;
            pages.get(i).drawText(footer, LEFT, 36, Style.NOTE, size);
            pages.get(i).drawText(number, LEFT + WIDTH - fonts.measureWidth(number, size), 36, Style.NOTE, size);
        }
        return pages;
    }

    private List<List<String>> wrapCells(List<Column> columns, List<String> cells, Style style) {
        List<List<String>> lines = new ArrayList<>();
        for (int i = 0; i < cells.size(); i++) {
            Fonts.Printable cell = fonts.toPrintable(cells.get(i));
            hasPlaceholders |= cell.hasPlaceholders();
            Column column = columns.get(i);
            lines.add(
                    column.numeric()
                            ? List.of(cell.text())
                            : fonts.wrapLines(cell.text(), style.size, column.width() - PADDING));
        }
        return lines;
    }

    private void drawRow(
            List<Column> columns, List<List<String>> cells, Style firstColumnStyle, Style otherColumnStyle) {
        for (int line = 0; line < countLines(cells); line++) {
            breakPageIfNeeded(otherColumnStyle.lineHeight);
            y -= otherColumnStyle.lineHeight;
            int x = LEFT;
            for (int i = 0; i < cells.size(); i++) {
                if (line < cells.get(i).size()) {
                    drawCell(cells.get(i).get(line), x, columns.get(i), i == 0 ? firstColumnStyle : otherColumnStyle);
                }
                x += columns.get(i).width();
            }
        }
    }

    private void drawCell(String text, int x, Column column, Style style) {
        int size = style.size;
        while (column.numeric() && fonts.measureWidth(text, size) > column.width() - PADDING) {
            size--;
        }
        page.drawText(text, column.numeric() ? x + column.width() - fonts.measureWidth(text, size) : x, y, style, size);
    }

    private static int countLines(List<List<String>> cells) {
        return cells.stream().mapToInt(List::size).max().orElse(0);
    }

    private boolean breakPageIfNeeded(int height) {
        if (y - height >= BOTTOM) {
            return false;
        }
        page = new PageContent(fonts);
        pages.add(page);
        y = TOP;
        return true;
    }
}
