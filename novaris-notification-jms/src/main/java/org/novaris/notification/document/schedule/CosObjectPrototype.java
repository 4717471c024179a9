package org.novaris.notification.document.schedule;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/**
 * Creates deep copies of a PDF object without recompressing its streams. Documents cannot share the object itself,
 * because saving a document assigns object numbers to its objects.
 */
interface CosObjectPrototype {
    COSBase createCopy() throws IOException;

    static CosObjectPrototype of(COSBase original) throws IOException {
        if (original instanceof COSStream stream) {
            Map<COSName, CosObjectPrototype> entries = captureEntries(stream);
            try (InputStream in = stream.createRawInputStream()) {
                byte[] raw = in.readAllBytes();
                return () -> copyEntries(PdfWriter.createStream(raw), entries);
            }
        }
        if (original instanceof COSDictionary dictionary) {
            Map<COSName, CosObjectPrototype> entries = captureEntries(dictionary);
            return () -> copyEntries(new COSDictionary(), entries);
        }
        if (original instanceof COSArray array) {
            List<CosObjectPrototype> items = new ArrayList<>();
            for (int i = 0; i < array.size(); i++) {
                items.add(of(array.getObject(i)));
            }
            return () -> {
                var copy = new COSArray();
                for (CosObjectPrototype item : items) {
                    copy.add(item.createCopy());
                }
                return copy;
            };
        }
        return () -> original;
    }

    private static Map<COSName, CosObjectPrototype> captureEntries(COSDictionary dictionary) throws IOException {
        Map<COSName, CosObjectPrototype> entries = new LinkedHashMap<>();
        for (COSName key : dictionary.keySet()) {
            entries.put(key, of(dictionary.getDictionaryObject(key)));
        }
        return entries;
    }

    private static COSDictionary copyEntries(COSDictionary copy, Map<COSName, CosObjectPrototype> entries)
            throws IOException {
        for (Map.Entry<COSName, CosObjectPrototype> entry : entries.entrySet()) {
            copy.setItem(entry.getKey(), entry.getValue().createCopy());
        }
        return copy;
    }
}
