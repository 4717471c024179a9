-- published_through becomes the position of the live lane. The bulk lane publishes the events of imports and upgrades,
-- and the live events with ids in (replay_after, replay_through].
alter table outbox_cursor add column bulk_published_through bigint default 0 not null;
alter table outbox_cursor add column replay_after bigint default 0 not null;
alter table outbox_cursor add column replay_through bigint default 0 not null;
update outbox_cursor set bulk_published_through = published_through;
alter table outbox_cursor add constraint outbox_cursor_replay_range check (replay_through <= published_through);
