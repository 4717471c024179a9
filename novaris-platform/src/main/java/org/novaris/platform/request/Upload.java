package org.novaris.platform.request;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import org.apache.commons.codec.digest.DigestUtils;
import org.novaris.api.Refusal;

/** A request body that is spooled to a temporary file. {@link #close} deletes the file. */
public final class Upload implements AutoCloseable {
    private final Path file;
    private final MessageDigest digest = DigestUtils.getSha256Digest();
    private String checksum = "";
    private long size;

    private Upload() throws IOException {
        file = Files.createTempFile("novaris-upload", null);
    }

    /** Copies {@code body} to the file, and rejects the request as soon as it exceeds {@code maxMegabytes}. */
    public static Upload receiveBody(InputStream body, int maxMegabytes) throws IOException {
        var upload = new Upload();
        try {
            upload.copyBody(body, maxMegabytes);
            return upload;
        } catch (IOException | RuntimeException e) {
            upload.close();
            throw e;
        }
    }

    private void copyBody(InputStream body, int maxMegabytes) throws IOException {
        try (OutputStream out = new DigestOutputStream(Files.newOutputStream(file), digest)) {
            var buffer = new byte[1 << 16];
            for (int count = body.read(buffer); count >= 0; count = body.read(buffer)) {
                size += count;
                if (size > (long) maxMegabytes << 20) {
                    throw Refusal.ofTooLarge("The file may have at most " + maxMegabytes + " MB.");
                }
                out.write(buffer, 0, count);
            }
        }
        checksum = HexFormat.of().formatHex(digest.digest());
    }

    public Path getFile() {
        return file;
    }

    public long getSize() {
        return size;
    }

    /** Returns the SHA-256 hash of the body, which replaces the body in the fingerprint of an idempotency key. */
    public String getChecksum() {
        return checksum;
    }

    @Override
    public void close() throws IOException {
        Files.deleteIfExists(file);
    }
}
