-- policy_key is PolicyNumber.toKey(). Unlike lower(), translate() is independent of the database's locale.
-- PolicyKeyUpgrade corrects the keys of numbers that are not ASCII.
alter table stored_change add column policy_key varchar;
update stored_change
set policy_key = translate(policy_number, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz');
alter table stored_change alter column policy_key set not null;
create index change_by_policy_key on stored_change (policy_key);

-- The keys that several stored policies share. id is the first change of the oldest of them.
create table stored_collision (
    id bigint primary key,
    policy_key varchar not null unique,
    constraint collision_first_change foreign key (id) references stored_change (id)
);
