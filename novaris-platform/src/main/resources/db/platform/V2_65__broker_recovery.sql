alter table dead_message add column encoded_message bytea;
alter table dead_message add column sender varchar;
alter table dead_message alter column correlation_id drop not null;
alter table dead_message alter column body drop not null;
alter table dead_message alter column properties drop not null;
alter table dead_message add constraint dead_message_content
    check (encoded_message is not null or (body is not null and properties is not null));

create table broker_store (
    id varchar primary key,
    broker_name varchar not null
);

create table broker_checkpoint (
    id integer primary key constraint broker_checkpoint_single_row check (id = 1),
    event_id bigint not null,
    taken_at timestamp with time zone not null,
    row_version integer default 0 not null
);
insert into broker_checkpoint (id, event_id, taken_at) values (1, 0, current_timestamp);
