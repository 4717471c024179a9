package org.novaris.notification.mail;

import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Json;
import org.novaris.api.event.PolicyEventData;
import org.novaris.api.policy.PolicyChange;
import org.novaris.policy.timeline.Addressees;
import org.novaris.policy.timeline.LaterCover;
import org.novaris.policy.timeline.SupersededChanges;
import org.novaris.policy.timeline.Timeline;
import tools.jackson.core.type.TypeReference;

/** Compares the letter about a policy change with the policy's current timeline. */
final class PolicyLetters {
    private PolicyLetters() {}

    static Draft createDraft(PolicyEventData data, Timeline timeline, LocalDate today) {
        PolicyChange change = data.change();
        Optional<String> reason = SupersededChanges.findReason(timeline, change, data.policy());
        if (reason.isPresent()) {
            return new Draft.Superseded(reason.get());
        }
        Map<String, @Nullable Object> fields = new HashMap<>();
        var laterCover = new LaterCover(timeline, change);
        fields.put("coverResumes", laterCover.findResumption());
        fields.put("cancelledAgain", laterCover.findNextCancellation());
        if (!change.laterTerms().isEmpty()) {
            Map<String, Object> changeFields = Json.readValue(Json.writeValue(change), new TypeReference<>() {});
            changeFields.put("laterTerms", Json.readValue(Json.writeValue(laterCover.listAffectedTerms()), List.class));
            fields.put("change", changeFields);
        }
        return new Draft.Accurate(
                timeline.getNumber(),
                Addressees.findForRecordedChange(timeline, change, data.addressee(), today),
                fields);
    }
}
