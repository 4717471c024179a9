-- possible_duplicate repeats the flag, so that the index finds the unflagged claims among any number on one loss date.
-- With has_entries in the index, a check of an aggregate limit reads only the rows of claims that have a ledger.
drop index claim_by_loss;
alter table stored_claim add column possible_duplicate boolean default false not null;
update stored_claim set possible_duplicate = true where flags like '%POSSIBLE_DUPLICATE%';
create index claim_by_loss on stored_claim (policy_key, loss_date, possible_duplicate, import_file, has_entries);

create table duplicate_flag_task (
    id bigint primary key,
    claim_id bigint not null constraint duplicate_flag_task_claim references stored_claim (id),
    policy_key varchar not null,
    loss_date date not null,
    policy_number varchar not null,
    unmatched boolean not null
);
