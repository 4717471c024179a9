create table stored_import (
    id varchar primary key,
    result varchar not null,
    heard_at timestamp with time zone not null
);

create table imported_entry (
    id varchar primary key,
    content varchar not null
);
