alter table outbox_cursor add column row_version integer default 0 not null;
alter table outbox_cursor add constraint outbox_cursor_single_row check (id = 1);

alter table stored_dead_letter add column row_version integer default 0 not null;
alter table stored_dead_letter add constraint dead_letter_status check (status in ('WAITING', 'REPLAYED', 'DISCARDED'));
alter table stored_dead_letter add constraint dead_letter_resolution check ((status = 'WAITING') = (resolved_at is null));
alter table dead_message add constraint dead_message_letter foreign key (id) references stored_dead_letter (id);

-- An event's id is the microsecond of its recording, so the highest id is where recorded time continues.
create table recorded_time (
    id integer primary key constraint recorded_time_single_row check (id = 1),
    epoch_micros bigint not null,
    row_version integer default 0 not null
);
insert into recorded_time (id, epoch_micros) select 1, coalesce(max(id), 0) from stored_event;

create table data_upgrade_progress (
    name varchar primary key,
    after_id bigint not null,
    completed boolean not null,
    row_version integer default 0 not null
);
