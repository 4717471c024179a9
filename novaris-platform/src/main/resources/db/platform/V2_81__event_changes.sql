-- body holds only what changed. EventFormatUpgrade converts the stored events and fills in these columns.
drop index event_by_policy;
alter table stored_event add column policy_id bigint;
alter table stored_event add column recorded_at timestamp with time zone;
alter table stored_event add column digest bytea;

-- The events of an unmatched claim have no policy_id, and are found by policy_number.
create index event_by_policy on stored_event (policy_id, policy_number, id);
