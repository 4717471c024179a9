package org.novaris.notification.document.schedule;

/** Text sizes and colours. Bold text strokes the outlines of the regular font, so no bold font is embedded. */
enum Style {
    TITLE(24, 36, Style.NAVY, true),
    HEADING(12, 20, Style.NAVY, true),
    OPENING(10, 22, "0 0 0", false),
    BODY(10, 15, "0 0 0", false),
    LABEL(10, 15, Style.GREY, false),
    NOTE(8, 14, Style.GREY, false);

    private static final String NAVY = ".07 .2 .38";
    private static final String GREY = ".35 .37 .4";

    final int size;
    final int lineHeight;
    final String operators;

    Style(int size, int lineHeight, String colour, boolean bold) {
        this.size = size;
        this.lineHeight = lineHeight;
        this.operators = colour + " rg " + (bold ? colour + " RG .3 w 2 Tr " : "0 Tr ");
    }
}
