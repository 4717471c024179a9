-- Reports read these views instead of the tables. A claim has one row per version, which was current from known_from
-- until known_until. The current version's known_until is null.
--
-- The placeholder h2 ends its comment on H2 only. Without the index hint after it, H2 reads the wide rows of
-- stored_claim instead of the covering index, and it scans that index only with a condition on id.

create view report_claim as
select id as claim_id, known_from, cast(null as timestamp with time zone) as known_until,
    currency, loss_date, notice_date, term_start, claimed, payable, closure, closed_date
from stored_claim -- ${h2} use index (claim_report_facts)
where id > 0
union all
select claim_id, known_from, known_until,
    currency, loss_date, notice_date, term_start, claimed, payable, closure, closed_date
from past_facts;

-- The identifiers are not in the covering index, and H2 reads every column of a view, so they have their own view.
create view report_claim_detail as
select id as claim_id, known_from, cast(null as timestamp with time zone) as known_until,
    currency, loss_date, notice_date, policy_number, reference, has_entries
from stored_claim
union all
select claim_id, known_from, known_until, currency, loss_date, notice_date, policy_number,
    (select c.reference from stored_claim c where c.id = p.claim_id),
    (select c.has_entries from stored_claim c where c.id = p.claim_id)
from past_facts p;

create view report_ledger_movement as
select claim_id, accounting_date, recorded_at, paid, outstanding, recovered from ledger_movement;

-- Each movement with each version of its claim. H2 preserves the order of an outer join, and the condition on claim_id
-- makes it scan the movements by claim, so it reads each page of the covering index once. A past version of a claim
-- without movements has one row whose accounting_date is null.
create view report_claim_movement as
select c.known_from, cast(null as timestamp with time zone) as known_until, c.currency, c.loss_date, c.term_start,
    m.accounting_date, m.recorded_at, m.paid, m.outstanding
from ledger_movement m left join stored_claim c -- ${h2} use index (claim_report_facts)
    on c.id = m.claim_id
where m.claim_id > 0
union all
select c.known_from, c.known_until, c.currency, c.loss_date, c.term_start,
    m.accounting_date, m.recorded_at, m.paid, m.outstanding
from past_facts c left join ledger_movement m on m.claim_id = c.claim_id;
