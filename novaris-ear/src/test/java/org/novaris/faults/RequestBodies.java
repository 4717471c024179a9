package org.novaris.faults;

import java.util.UUID;
import org.novaris.harness.ApiClient;

/** Valid request bodies. */
final class RequestBodies {
    static final String ENDORSEMENT = """
            {"effectiveDate": "2025-07-01", "fullTermPremiumChange": "730.00",
             "coverages": [{"code": "BUILDING", "limit": "150000.00"}]}""";

    static final String PAYMENT = """
            {"type": "PAYMENT", "coverage": "BUILDING", "amount": "100.00"}""";

    private RequestBodies() {}

    /** Returns a policy number or reference that no other test uses. */
    static String createUniqueId(String prefix) {
        return prefix + "-" + UUID.randomUUID().toString().substring(0, 13);
    }

    /** Returns the request line and headers of a POST, for use on a raw socket. */
    static String formatRequestHead(ApiClient client, String path, String type, long length) {
        return String.join(
                "\r\n",
                "POST " + path + " HTTP/1.1",
                "Host: localhost",
                "Authorization: " + client.headers().get("Authorization"),
                "Content-Type: " + type,
                "Content-Length: " + length,
                "",
                "");
    }
}
