create table account (id bigint primary key, balance integer not null, row_version integer default 0 not null);
create table transfer (id bigint primary key, account_id bigint not null references account (id));
