-- Changes of a claim's balances, by accounting date and recorded time. Rows are only inserted.
create table ledger_movement (
    id bigint primary key,
    claim_id bigint not null,
    kind varchar not null,
    coverage varchar,
    accounting_date date not null,
    recorded_at timestamp with time zone not null,
    paid numeric(24, 4) not null,
    outstanding numeric(24, 4) not null,
    recovered numeric(24, 4) not null,
    constraint movement_kind check (kind in ('INDEMNITY', 'EXPENSE'))
);

-- The stored movements are copied unchanged, so that a report with an earlier knownAt keeps its amounts.
-- LedgerUpgrade adds the corrections.
insert into ledger_movement
select 2 * id - 1, claim_id, kind, coverage, entry_date, posted_at, paid_move,
    case when outstanding_date = entry_date then outstanding_move else 0 end, recovered_move
from stored_entry where posted_at is not null;

insert into ledger_movement
select 2 * id, claim_id, kind, coverage, outstanding_date, posted_at, 0, outstanding_move, 0
from stored_entry where posted_at is not null and outstanding_date <> entry_date;

create index movement_by_claim on ledger_movement (claim_id, id);
alter table ledger_movement add constraint movement_claim foreign key (claim_id) references stored_claim (id);

alter table stored_entry drop column paid_move;
alter table stored_entry drop column outstanding_move;
alter table stored_entry drop column recovered_move;
alter table stored_entry drop column outstanding_date;
alter table stored_entry add column accounting_date date;
alter table stored_entry add column closure_release boolean default false not null;
update stored_entry set accounting_date = entry_date,
    closure_release = (type = 'RESERVE' and amount = 0 and coalesce(reason, '') = 'Released on closure.');
alter table stored_entry alter column accounting_date set not null;
alter table stored_entry add constraint entry_accounting_date check (accounting_date >= entry_date);
alter table stored_entry drop constraint entry_status;
alter table stored_entry add constraint entry_status
    check (status in ('POSTED', 'PENDING_APPROVAL', 'REJECTED', 'WITHDRAWN', 'VOIDED'));

-- The closures of claims that were reopened. last_entry_id is the claim's last entry before the reopening, or 0.
create table past_closure (
    id bigint primary key,
    claim_id bigint not null,
    closed_date date not null,
    last_entry_id bigint not null,
    constraint closure_last_entry check (last_entry_id >= 0)
);

insert into past_closure
select f.id, f.claim_id, f.closed_date,
    coalesce((select max(e.id) from stored_entry e where e.claim_id = f.claim_id and e.recorded_at <= f.known_until), 0)
from past_facts f join stored_claim c on c.id = f.claim_id
left join past_facts n on n.id = (select min(x.id) from past_facts x where x.claim_id = f.claim_id and x.id > f.id)
where f.closure is not null and (case when n.id is null then c.closure else n.closure end) is null;

create index closure_by_claim on past_closure (claim_id);
alter table past_closure add constraint closure_claim foreign key (claim_id) references stored_claim (id);
