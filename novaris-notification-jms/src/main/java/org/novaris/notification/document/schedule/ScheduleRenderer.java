package org.novaris.notification.document.schedule;

import java.nio.file.Path;
import java.util.List;
import org.novaris.api.event.CloudEvent;
import org.novaris.api.event.PolicyEventData;

/** Renders the PDF of a policy event. An instance is thread-safe and caches font subsets, so it should be reused. */
public final class ScheduleRenderer {
    private final String insurerName;
    private final Fonts fonts;

    /** @param extraFonts TrueType files that are searched in order for glyphs that the built-in font lacks */
    public ScheduleRenderer(String insurerName, List<Path> extraFonts) {
        this.insurerName = insurerName;
        this.fonts = new Fonts(extraFonts);
    }

    public byte[] renderPdf(CloudEvent<PolicyEventData> event) {
        var layout = new PageLayout(fonts);
        var schedule = new Schedule(event.data(), layout);
        schedule.writeDocument(insurerName);
        String name = schedule.getTitle() + " " + event.subject();
        return PdfWriter.writePdf(name, fonts, layout.finishPages(name));
    }
}
