alter table stored_event add constraint event_policy foreign key (policy_id) references stored_policy (id);
