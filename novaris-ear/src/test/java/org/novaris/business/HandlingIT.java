package org.novaris.business;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.net.http.HttpRequest.BodyPublishers;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.novaris.harness.ApiClient;
import org.novaris.harness.ApiResponse;
import org.novaris.harness.User;

class HandlingIT {
    private final CustomerFixture customer = new CustomerFixture().issueDefaultPolicy();
    private final ApiClient adjuster = customer.server().createClient(User.ADJUSTER);

    @Test
    void reassessesAmendedClaimAndRecognizesOriginalRetry() {
        var typo = new CustomerFixture();
        String notice = typo.createClaimJson("A", "2025-05-20", 8000);
        var claim = new ClaimFixture(
                customer.server(), typo.postClaim(notice).expectStatus(201).getTextAt("/claimNumber"));
        ClaimFixture sameLoss = customer.registerClaim("2025-05-20", 100);

        ApiResponse amended = claim.postStep(
                        "amendments", "{\"policyNumber\": \"" + customer.number() + "\", \"reason\": \"A typo\"}")
                .expectStatus(201);

        assertThat(amended.getTextAt("/assessment/payable")).isEqualTo("7000.00");
        assertThat(customer.listClaimNumbers("&flag=POSSIBLE_DUPLICATE"))
                .containsExactlyInAnyOrder(claim.number(), sameLoss.number());
        assertThat(claim.listItems("history"))
                .extracting(
                        item -> item.path("type").asString(),
                        item -> item.at("/assessment/outcome").asString(),
                        item -> item.path("note").asString())
                .containsExactly(
                        tuple("claim.registered", "POLICY_UNMATCHED", ""),
                        tuple("claim.amended", "COVERED", "A typo"),
                        tuple("claim.matched", "", ""));
        typo.postClaim(notice).expectStatus(200);
    }

    @Test
    void clearsFlagOnlyWithReason() {
        ClaimFixture first = customer.registerClaim("2025-05-20", 8000);
        ClaimFixture second = customer.registerClaim("2025-05-20", 9000);
        String flag = first.getPath() + "/flags/POSSIBLE_DUPLICATE";

        adjuster.send("DELETE", flag, BodyPublishers.noBody()).expectStatus(422);
        adjuster.send("DELETE", flag, BodyPublishers.ofString("{\"reason\": \"Two pipes\"}"))
                .expectStatus(200);

        assertThat(customer.listClaimNumbers("&flag=possible_duplicate")).containsExactly(second.number());
        adjuster.send("DELETE", flag + "?reason=Again", BodyPublishers.noBody()).expectStatus(404);
    }

    @Test
    void listsClaimAsOverdueWithoutActionOrDecision() {
        ClaimFixture inTime = submitClaimNoticedDaysAgo(15, "2025-01-10");
        ClaimFixture noAction = submitClaimNoticedDaysAgo(16, "2025-01-11");
        ClaimFixture noDecision = submitClaimNoticedDaysAgo(41, "2025-01-12");
        assertThat(customer.listClaimNumbers("&overdue=true")).containsExactly(noDecision.number(), noAction.number());

        noAction.postStep("notes", "{\"text\": \"Called\"}").expectStatus(201);
        noDecision.postTransaction(User.ADJUSTER, "PAYMENT", "EXPENSE", 10).expectStatus(201);
        assertThat(customer.listClaimNumbers("&overdue=false")).containsExactly(noAction.number(), inTime.number());

        noDecision.postPayment(User.ADJUSTER, 10).expectStatus(201);
        assertThat(customer.listClaimNumbers("&overdue=true")).isEmpty();
        assertThat(noAction.listItems("notes"))
                .extracting(note -> note.path("text").asString())
                .containsExactly("Called");
    }

    private ClaimFixture submitClaimNoticedDaysAgo(int daysAgo, String lossDate) {
        String noticeDate = "\"noticeDate\": \"" + LocalDate.now(ZoneOffset.UTC).minusDays(daysAgo) + "\", \"cause\"";
        return new ClaimFixture(
                customer.server(),
                customer.postClaim(customer.createClaimJson(lossDate, lossDate, 8000)
                                .replace("\"cause\"", noticeDate))
                        .expectStatus(201)
                        .getTextAt("/claimNumber"));
    }

    @Test
    void appliesEveryListFilter() {
        ClaimFixture covered = customer.registerClaim("2025-05-20", 8000);
        var outside = new ClaimFixture(
                customer.server(),
                customer.postClaim(customer.createClaimJson("needle", "2024-05-20", 8000))
                        .getTextAt("/claimNumber"));
        covered.postStep("assignment", "{\"assignee\": \"adam\"}").expectStatus(201);
        outside.postStep("closure", "{\"closure\": \"DENIED\"}").expectStatus(201);

        assertThat(List.of(
                        "status=OPEN",
                        "outcome=COVERED",
                        "assignee=adam",
                        "lossFrom=2025-05-20",
                        "q=" + covered.number()))
                .allSatisfy(filter ->
                        assertThat(customer.listClaimNumbers("&" + filter)).containsExactly(covered.number()));
        assertThat(List.of(
                        "status=closed",
                        "outcome=NO_COVER_FOUND",
                        "lossTo=2024-05-20",
                        "q=NEEDLE",
                        "reference=" + customer.number() + "%20needle"))
                .allSatisfy(filter ->
                        assertThat(customer.listClaimNumbers("&" + filter)).containsExactly(outside.number()));
    }

    @Test
    void paginatesClaimList() {
        List<String> numbers = Stream.of("01", "02", "03")
                .map(day -> customer.registerClaim("2025-05-" + day, 1).number())
                .toList();

        ApiResponse first = adjuster.get("/api/claims?limit=2&policyNumber=" + customer.number());

        assertThat(first.getItems())
                .extracting(claim -> claim.path("claimNumber").asString())
                .containsExactly(numbers.get(2), numbers.get(1));
        assertThat(customer.listClaimNumbers("&after=" + first.getTextAt("/next")))
                .containsExactly(numbers.get(0));
        adjuster.get("/api/claims?limit=1001").expectStatus(422);
    }

    @Test
    void returnsAttachmentUnchangedAsDownload() {
        ClaimFixture claim = customer.registerClaim("2025-05-20", 8000);
        var content = new byte[25 << 20];
        new Random(1).nextBytes(content);

        String id = uploadAttachment(claim, "../Schäden.html", content)
                .expectStatus(201)
                .getTextAt("/id");

        ApiResponse download =
                adjuster.get(claim.getPath() + "/attachments/" + id).expectStatus(200);
        assertThat(Arrays.mismatch(download.getBytes(), content)).isEqualTo(-1);
        assertThat(download.getHeader("Content-Type")).isEqualTo("application/octet-stream");
        assertThat(download.getHeader("Content-Disposition"))
                .isEqualTo("attachment; filename*=UTF-8''Sch%C3%A4den.html");
        assertThat(download.getHeader("X-Content-Type-Options")).isEqualTo("nosniff");
        adjuster.get(customer.registerClaim("2025-06-20", 1).getPath() + "/attachments/" + id)
                .expectStatus(404);
        uploadAttachment(claim, "empty.txt", new byte[0]).expectStatus(422);
        uploadAttachment(claim, "large.bin", Arrays.copyOf(content, content.length + 1))
                .expectStatus(413);
        assertThat(claim.listItems("attachments")).hasSize(1);
    }

    private ApiResponse uploadAttachment(ClaimFixture claim, String name, byte[] content) {
        return adjuster.postFile(claim.getPath() + "/attachments", name, content);
    }
}
