create table stored_document (
    id bigint primary key,
    type varchar not null,
    created_at timestamp with time zone not null,
    rest bytea not null,
    font_at integer not null,
    font uuid not null
);

create table stored_font (
    id uuid primary key,
    program bytea not null
);

create table stored_mail (
    id bigint primary key,
    type varchar not null,
    policy_number varchar not null,
    recipient varchar,
    subject varchar not null,
    text varchar not null,
    with_document boolean not null,
    created_at timestamp with time zone not null,
    request_id varchar not null,
    status varchar not null,
    due_at timestamp with time zone not null,
    attempts integer not null,
    error varchar,
    sent_at timestamp with time zone
);
create index mail_by_status on stored_mail (status, id);
