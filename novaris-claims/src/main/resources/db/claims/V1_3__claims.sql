create table stored_claim (
    id bigint primary key,
    version integer not null,
    lookup_key varchar not null,
    partner varchar not null,
    fingerprint uuid not null,
    submitted_by varchar not null,
    reference varchar,
    notice_date date,
    cause varchar,
    description varchar,
    stated_currency varchar,
    losses varchar not null,
    original varchar,
    policy_number varchar not null,
    loss_date date not null,
    currency varchar,
    claimed numeric(24, 4) not null,
    payable numeric(24, 4) not null,
    closure varchar,
    closed_date date,
    known_from timestamp with time zone not null,
    assessment varchar not null,
    outcome varchar not null,
    policy_version integer not null,
    flags varchar not null,
    assignee varchar,
    action_due date,
    decision_due date,
    has_entries boolean not null,
    pending_approval boolean not null,
    paid numeric(24, 4) not null,
    outstanding numeric(24, 4) not null,
    recovered numeric(24, 4) not null,
    unique (lookup_key, partner)
);
create index claim_by_loss on stored_claim (policy_number, loss_date);
-- All that a report reads of a claim, so that it need not read the wide rows. The id in front makes it cheap to write.
create index claim_for_reports on stored_claim (id, known_from, currency, loss_date, claimed, payable, closure, closed_date);

create table past_facts (
    id bigint primary key,
    claim_id bigint not null,
    known_from timestamp with time zone not null,
    known_until timestamp with time zone not null,
    policy_number varchar not null,
    loss_date date not null,
    currency varchar,
    claimed numeric(24, 4) not null,
    payable numeric(24, 4) not null,
    closure varchar,
    closed_date date
);

create index facts_by_claim on past_facts (claim_id);

create table stored_submission (
    id uuid primary key,
    submission varchar not null,
    sent_at timestamp with time zone,
    problem varchar
);
create index submission_by_sending on stored_submission (sent_at);

create table stored_entry (
    id bigint primary key,
    claim_id bigint not null,
    type varchar not null,
    kind varchar not null,
    coverage varchar,
    amount numeric(24, 4) not null,
    entry_date date not null,
    payee varchar,
    ex_gratia boolean not null,
    reason varchar,
    voids bigint,
    recorded_by varchar not null,
    recorded_at timestamp with time zone not null,
    status varchar not null,
    decided_by varchar,
    posted_at timestamp with time zone,
    paid_move numeric(24, 4) not null,
    outstanding_move numeric(24, 4) not null,
    recovered_move numeric(24, 4) not null,
    outstanding_date date not null
);
create index entry_by_claim on stored_entry (claim_id, id);

create table stored_attachment (
    id bigint primary key,
    claim_id bigint not null,
    file_name varchar not null,
    size bigint not null,
    recorded_by varchar not null,
    recorded_at timestamp with time zone not null
);
create index attachment_by_claim on stored_attachment (claim_id, id);

create table attachment_chunk (
    id bigint primary key,
    attachment_id bigint not null,
    content bytea not null
);
create index chunk_by_attachment on attachment_chunk (attachment_id, id);
