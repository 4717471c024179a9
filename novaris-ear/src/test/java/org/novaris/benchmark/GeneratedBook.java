package org.novaris.benchmark;

import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import org.novaris.api.ClaimNumber;

/**
 * Eight years of generated policies and claims. Each is derived from the seed and its index, so none is held in
 * memory. Claims are ordered by loss date.
 *
 * @param fleetClaimCount the number of claims on the one large policy, distributed over all years
 */
record GeneratedBook(int claimCount, int fleetClaimCount, long seed) {
    static final LocalDate FIRST_DAY = LocalDate.of(2017, 1, 1);
    static final Policy FLEET = new Policy(
            "FLEET-1", "MOTOR", "EUR", "Nordland Haulage", "fleet@example.org", FIRST_DAY, FIRST_DAY.plusYears(8));

    /** Occurs in exactly five claims of any book. Only these have a loss that their policy does not cover. */
    static final String RARE_WORD = "meteorite";

    private static final long DAYS = 8 * 365;
    private static final List<String> PRODUCTS = splitWords("HOME HOME HOME MOTOR MOTOR TRAVEL SHOP");
    private static final List<String> CURRENCIES = splitWords("EUR EUR EUR EUR USD USD GBP CHF JPY");
    private static final List<String> NAMES =
            splitWords("Anna Bjørn Chloé Dmitri Elif Farid Grace Hiro Inês Jonas Kwame Léa");
    private static final List<String> SYLLABLES =
            splitWords("an ber cas dor el fen gar hol is jor kow lin mül nov os pet son ski");
    private static final List<String> CAUSES = splitWords("WATER WATER FIRE STORM THEFT COLLISION HAIL VANDALISM");
    private static final List<String> DAMAGED_OBJECTS =
            splitWords("roof kitchen cellar windscreen bumper luggage laptop fence boiler");
    private static final List<String> DAMAGE_TYPES =
            splitWords("flooded burnt cracked stolen dented soaked shattered scratched");
    private static final List<String> BROKERS = splitWords("APP WEB TEL ACME NORD BRK");

    record Policy(
            String number,
            String product,
            String currency,
            String holder,
            String email,
            LocalDate start,
            LocalDate end) {}

    enum Kind {
        ORDINARY,
        RARE,
        FLEET,
        UNMATCHED
    }

    /** Every claim has a loss of {@code amount}, and one in four a second one. */
    record Claim(
            int index,
            Kind kind,
            String reference,
            Policy policy,
            LocalDate lossDate,
            String cause,
            String description,
            int amount,
            int secondAmount,
            boolean open,
            boolean noticed,
            boolean hasLedger) {
        /** The server numbers claims in the order of their import. */
        String getNumber() {
            return new ClaimNumber(index + 1L).toString();
        }

        int calculatePaid() {
            return hasLedger ? amount / 3 : 0;
        }
    }

    int countPolicies() {
        return claimCount / 3;
    }

    Policy generatePolicy(int index) {
        var random = new SplittableRandom((seed << 32) - index - 1);
        String product = pickWord(PRODUCTS, random);
        String surname = generateSurname(random);
        LocalDate start = FIRST_DAY.plusDays(index * DAYS / countPolicies());
        return new Policy(
                product.substring(0, 2) + "-" + (1_000_000 + index),
                product,
                pickWord(CURRENCIES, random),
                pickWord(NAMES, random) + " " + surname,
                surname.replace("ü", "ue").toLowerCase(Locale.ROOT) + index + "@example.org",
                start,
                start.plusYears(1));
    }

    Claim generateClaim(int index) {
        var random = new SplittableRandom((seed << 32) + index);
        Kind kind = selectKind(index, random);
        LocalDate day = FIRST_DAY.plusDays(index * DAYS / claimCount);
        // Selects a random policy that began in the eleven months before the loss.
        int newest = (int) ((long) index * countPolicies() / claimCount);
        Policy policy = generatePolicy(random.nextInt(Math.max(0, newest - countPolicies() / 9), newest + 1));
        boolean open = kind == Kind.RARE
                || kind == Kind.UNMATCHED
                || random.nextInt(100) < (index > claimCount * 0.9 ? 60 : 2);
        // Multiplying by an odd constant maps each index to a unique, unordered serial number.
        String serial = Integer.toUnsignedString(index * 0x9E3779B1, 36).toUpperCase(Locale.ROOT);
        return new Claim(
                index,
                kind,
                pickWord(BROKERS, random) + "-" + day.getYear() + "-" + serial,
                kind == Kind.FLEET ? FLEET : policy,
                day,
                pickWord(CAUSES, random),
                "The %s was %s at %d %s Street; %s saw it"
                        .formatted(
                                pickWord(DAMAGED_OBJECTS, random),
                                pickWord(DAMAGE_TYPES, random),
                                random.nextInt(1, 200),
                                generateSurname(random),
                                kind == Kind.RARE ? "a " + RARE_WORD + " hunter" : pickWord(NAMES, random)),
                (int) (2000 * Math.pow(40, random.nextDouble())),
                kind == Kind.ORDINARY && random.nextInt(4) == 0 ? random.nextInt(100, 5000) : 0,
                open,
                // Only a claim with a notice date has deadlines, and these are all past.
                !open || random.nextInt(20) == 0,
                kind == Kind.ORDINARY && random.nextInt(5) == 0);
    }

    /** Returns the large policy's claim at index {@code fleetIndex}. */
    Claim generateFleetClaim(int fleetIndex) {
        return generateClaim(fleetIndex * (claimCount / fleetClaimCount));
    }

    private Kind selectKind(int index, SplittableRandom random) {
        int fleetInterval = claimCount / fleetClaimCount;
        if (index % fleetInterval == 0 && index / fleetInterval < fleetClaimCount) {
            return Kind.FLEET;
        }
        if (index % (claimCount / 5) == 1) {
            return Kind.RARE;
        }
        return random.nextInt(200) == 0 ? Kind.UNMATCHED : Kind.ORDINARY;
    }

    private static String generateSurname(SplittableRandom random) {
        String name = pickWord(SYLLABLES, random) + pickWord(SYLLABLES, random) + pickWord(SYLLABLES, random);
        return Character.toUpperCase(name.charAt(0)) + name.substring(1);
    }

    private static String pickWord(List<String> words, SplittableRandom random) {
        return words.get(random.nextInt(words.size()));
    }

    private static List<String> splitWords(String text) {
        return List.of(text.split(" "));
    }
}
