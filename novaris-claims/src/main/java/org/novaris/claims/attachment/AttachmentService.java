package org.novaris.claims.attachment;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.validation.constraints.Size;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.novaris.api.ClaimNumber;
import org.novaris.api.Page;
import org.novaris.api.Refusal;
import org.novaris.api.claim.Attachment;
import org.novaris.claims.ClaimEvent;
import org.novaris.claims.ClaimQueryService;
import org.novaris.claims.editing.ClaimEditService;
import org.novaris.platform.request.Caller;
import org.novaris.platform.request.Upload;
import org.novaris.platform.store.Database;
import org.novaris.platform.store.Paging;
import org.novaris.platform.store.WriteTransaction;

/** Adds, lists and downloads a claim's attachments. */
@ApplicationScoped
public class AttachmentService {
    public static final int MAX_MEGABYTES = 25;

    private record FileNameRequest(@Size(max = 255) String fileName) {}

    /** An attachment that the caller is authorized to read. Its content is streamed one chunk at a time. */
    public final class Download {
        private final StoredAttachment attachment;

        private Download(StoredAttachment attachment) {
            this.attachment = attachment;
        }

        public Attachment getAttachment() {
            return attachment.toView();
        }

        public void writeContent(OutputStream out) throws IOException {
            List<Long> chunkIds = database.read(
                    tx -> tx.getRepository(AttachmentRepository.class).findChunkIds(attachment.getId()));
            for (long id : chunkIds) {
                out.write(readChunk(id));
            }
        }
    }

    /** One permit for each megabyte. Queued writes share one commit, so this bounds the attachment bytes in it. */
    private final Semaphore megabytePermits = new Semaphore(MAX_MEGABYTES, true);

    /** Without this limit, concurrent downloads would occupy the whole connection pool and every core. */
    private final Semaphore chunkReadPermits = new Semaphore(2, true);

    @Inject
    Database database;

    @Inject
    ClaimQueryService claims;

    @Inject
    ClaimEditService editService;

    /** Stores {@code upload}. Any directory path and control characters are removed from {@code uploadName}. */
    public Attachment addAttachment(Caller caller, ClaimNumber number, String uploadName, Upload upload) {
        String name = uploadName
                .replaceAll("[\\p{Cc}\\p{Cs}\\p{Cf}]", "")
                .replaceFirst("(?s)^.*[/\\\\]", "")
                .strip();
        int megabytes = (int) Math.ceil(upload.getSize() / (double) (1 << 20));
        acquirePermits(megabytes);
        try {
            return storeAttachment(caller, number, name, upload);
        } finally {
            megabytePermits.release(megabytes);
        }
    }

    private void acquirePermits(int megabytes) {
        try {
            if (megabytePermits.tryAcquire(megabytes, 30, TimeUnit.SECONDS)) {
                return;
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        throw Refusal.ofUnavailable("Many files are waiting to be stored. Send this one again later.");
    }

    private Attachment storeAttachment(Caller caller, ClaimNumber number, String name, Upload upload) {
        return editService.editClaim(caller, number, new FileNameRequest(name), Attachment.class, editor -> {
            if (upload.getSize() == 0) {
                throw Refusal.ofInvalidField("file", "is empty");
            }
            WriteTransaction tx = editor.getTransaction();
            var attachment = new StoredAttachment(
                    tx.allocateId(StoredAttachment.class),
                    number.id(),
                    name.isEmpty() ? "attachment" : name,
                    upload.getSize(),
                    caller.account(),
                    tx.getRecordedTime());
            tx.insert(attachment);
            storeContent(tx, attachment, upload);
            editor.recordEvent(ClaimEvent.ATTACHED, attachment.toView().fileName());
            return attachment.toView();
        });
    }

    public Page<Attachment> listAttachments(Caller caller, ClaimNumber number, Paging paging) {
        return claims.queryClaim(
                        caller,
                        number,
                        (tx, claim) -> paging.fetchPage(pageRequest ->
                                tx.getRepository(AttachmentRepository.class).findByClaim(claim.getId(), pageRequest)))
                .map(StoredAttachment::toView);
    }

    public Download openDownload(Caller caller, ClaimNumber number, long id) {
        return claims.queryClaim(
                caller,
                number,
                (tx, claim) -> tx.findById(StoredAttachment.class, id)
                        .filter(attachment -> attachment.isAttachedTo(claim))
                        .map(Download::new)
                        .orElseThrow(() -> Refusal.ofNotFound("attachment " + id + " on claim " + number)));
    }

    private byte[] readChunk(long id) {
        chunkReadPermits.acquireUninterruptibly();
        try {
            return database.read(tx -> tx.findById(AttachmentChunk.class, id).orElseThrow())
                    .getContent();
        } finally {
            chunkReadPermits.release();
        }
    }

    private static void storeContent(WriteTransaction tx, StoredAttachment attachment, Upload upload) {
        try (InputStream in = Files.newInputStream(upload.getFile())) {
            for (byte[] chunk = in.readNBytes(AttachmentChunk.MAX_BYTES);
                    chunk.length > 0;
                    chunk = in.readNBytes(AttachmentChunk.MAX_BYTES)) {
                tx.insert(new AttachmentChunk(tx.allocateId(AttachmentChunk.class), attachment.getId(), chunk));
                tx.flushChanges();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
