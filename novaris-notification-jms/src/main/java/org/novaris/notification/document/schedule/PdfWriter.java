package org.novaris.notification.document.schedule;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.pdfwriter.compress.CompressParameters;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.common.PDStream;

/** Serializes rendered pages and their embedded fonts as a PDF file. */
final class PdfWriter {
    private PdfWriter() {}

    static byte[] writePdf(String title, Fonts fonts, List<PageContent> pages) {
        try (var document = new PDDocument()) {
            document.getDocumentInformation().setTitle(title);
            document.getDocumentCatalog().setLanguage("en");
            PDResources resources = createResources(fonts, pages);
            for (PageContent pageContent : pages) {
                var page = new PDPage(PDRectangle.A4);
                page.setResources(resources);
                page.setContents(new PDStream(createDeflatedStream(pageContent.toBytes())));
                document.addPage(page);
            }
            var file = new ByteArrayOutputStream(8192);
            // The streams are already compressed. Compressing the few other objects would save little space.
            document.save(file, CompressParameters.NO_COMPRESSION);
            return file.toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static PDResources createResources(Fonts fonts, List<PageContent> pages) throws IOException {
        var characters = new BitSet();
        pages.forEach(page -> characters.or(page.getCharacters()));
        var embedded = new COSDictionary();
        for (Map.Entry<Typeface, BitSet> entry :
                fonts.groupByTypeface(characters).entrySet()) {
            embedded.setItem(entry.getKey().getResourceName(), entry.getKey().createFontDictionary(entry.getValue()));
        }
        embedded.setDirect(true);
        var resources = new PDResources();
        resources.getCOSObject().setItem(COSName.FONT, embedded);
        return resources;
    }

    private static COSStream createDeflatedStream(byte[] content) throws IOException {
        var compressed = new ByteArrayOutputStream(2048);
        try (var deflater = new Deflater(Deflater.BEST_SPEED);
                var out = new DeflaterOutputStream(compressed, deflater, 2048)) {
            out.write(content);
        }
        COSStream stream = createStream(compressed.toByteArray());
        stream.setItem(COSName.FILTER, COSName.FLATE_DECODE);
        return stream;
    }

    static COSStream createStream(byte[] raw) throws IOException {
        var stream = new COSStream();
        try (OutputStream out = stream.createRawOutputStream()) {
            out.write(raw);
        }
        return stream;
    }
}
