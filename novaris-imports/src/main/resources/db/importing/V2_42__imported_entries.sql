-- An import reads these rows by claim, and by entry_id where the file has one.
create table imported_entry_v2 (
    id bigint not null,
    row_version integer default 0 not null,
    claim_id bigint not null,
    entry_id varchar,
    content varchar not null,
    payee varchar,
    unused_columns bigint not null,
    constraint imported_entry_id primary key (id),
    constraint imported_entry_unique_entry_id unique (entry_id)
);

-- The old content starts with the claim's id and a space, and an old id that starts with = is an entryId.
insert into imported_entry_v2 (id, claim_id, entry_id, content, unused_columns)
select row_number() over (),
       cast(substring(content from 1 for position(' ' in content) - 1) as bigint),
       case when id like '=%' then substring(id from 2) end,
       substring(content from position(' ' in content) + 1),
       0
from imported_entry;

drop table imported_entry;
alter table imported_entry_v2 rename to imported_entry;

create index imported_entry_by_claim on imported_entry (claim_id);
alter table imported_entry add constraint imported_entry_claim foreign key (claim_id) references stored_claim (id);
