-- Reports read a claim's notice date and the start of its term, so both are versioned with its other facts.
-- TermStartUpgrade fills in term_start.
alter table stored_claim add column term_start date;
alter table stored_claim add constraint claim_term_starts_by_loss check (term_start <= loss_date);

alter table past_facts add column notice_date date;
alter table past_facts add column term_start date;
alter table past_facts add constraint past_term_starts_by_loss check (term_start <= loss_date);
update past_facts set notice_date = (select c.notice_date from stored_claim c where c.id = past_facts.claim_id);

-- All that a report reads of a claim, so that it need not read the wide rows. The id in front makes it cheap to write.
create index claim_report_facts on stored_claim
    (id, known_from, currency, loss_date, notice_date, term_start, claimed, payable, closure, closed_date);
drop index claim_for_reports;

-- The day up to which a report without asOf earned premium.
create table earning_date (
    known_at timestamp with time zone primary key,
    business_date date not null
);
