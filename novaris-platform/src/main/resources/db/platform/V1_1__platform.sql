create table stored_event (
    id bigint primary key,
    type varchar not null,
    policy_number varchar not null,
    product varchar,
    claim_id bigint,
    origin varchar not null,
    unclaimed boolean not null,
    recorded_by varchar not null,
    request_id varchar not null,
    body varchar not null
);
create index event_by_policy on stored_event (policy_number, id);
create index event_by_claim on stored_event (claim_id, id);

create table outbox_cursor (
    id integer primary key,
    published_through bigint not null,
    publisher varchar not null,
    leased_until timestamp with time zone not null
);
insert into outbox_cursor values (1, 0, '', timestamp with time zone '2000-01-01 00:00:00+00');

create table used_key (
    id varchar primary key,
    fingerprint varchar not null,
    result varchar not null
);

create table stored_dead_letter (
    id bigint primary key,
    source varchar not null,
    message_id varchar not null,
    cause varchar not null,
    attempts integer not null,
    excerpt varchar not null,
    failed_at timestamp with time zone not null,
    status varchar not null,
    resolved_by varchar,
    resolved_at timestamp with time zone,
    unique (source, message_id)
);
create index dead_letter_by_status on stored_dead_letter (status, id);

create table dead_message (
    id bigint primary key,
    correlation_id varchar not null,
    body bytea not null,
    properties varchar not null
);

create table pause (
    subscriber varchar primary key,
    paused boolean not null,
    changed_by varchar not null,
    changed_at timestamp with time zone not null
);
