create table stored_change (
    id bigint primary key,
    policy_number varchar not null,
    version integer not null,
    term_start date not null,
    opens_term boolean not null,
    effective_date date not null,
    currency varchar not null,
    premium_change numeric(24, 4),
    recorded_at timestamp with time zone not null,
    search_text varchar not null,
    body varchar not null,
    unique (policy_number, version)
);
-- All that a report reads of a change. The id in front makes it cheap to write.
create index change_for_reports on stored_change
    (id, recorded_at, effective_date, term_start, opens_term, currency, premium_change);
