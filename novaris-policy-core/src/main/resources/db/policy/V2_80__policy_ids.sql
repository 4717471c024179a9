-- A policy's id is that of its first change. Other tables refer to the id, so a number is stored in one row.
create table stored_policy (
    id bigint primary key,
    policy_number varchar not null constraint policy_number_unique unique,
    policy_key varchar not null
);
insert into stored_policy select id, policy_number, policy_key from stored_change where version = 1;
create index policy_by_key on stored_policy (policy_key);

-- PolicyChangeUpgrade removes the policy number from body, and moves its personal data to change_personal_data.
create table policy_change (
    id bigint primary key,
    policy_id bigint not null,
    version integer not null constraint change_version check (version >= 1),
    body varchar not null,
    constraint change_version_unique unique (policy_id, version),
    constraint change_policy foreign key (policy_id) references stored_policy (id)
);
insert into policy_change
select c.id, p.id, c.version, c.body from stored_change c join stored_policy p on p.policy_number = c.policy_number;

create table change_personal_data (
    id bigint primary key,
    holder_name varchar,
    holder_email varchar,
    reason varchar,
    constraint personal_data_change foreign key (id) references policy_change (id)
);

alter table premium_movement drop constraint movement_change;
alter table premium_movement add column policy_id bigint;
update premium_movement set policy_id = (select c.policy_id from policy_change c where c.id = premium_movement.change_id);
alter table premium_movement alter column policy_id set not null;
alter table premium_movement add constraint movement_change foreign key (change_id) references policy_change (id);
alter table premium_movement add constraint movement_policy foreign key (policy_id) references stored_policy (id);

alter table stored_collision drop constraint collision_first_change;
alter table stored_collision add constraint collision_oldest_policy foreign key (id) references stored_policy (id);

drop table stored_change;
