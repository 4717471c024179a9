alter table stored_mail add column row_version integer default 0 not null;
alter table stored_mail add constraint mail_status
    check (status in ('PENDING', 'SENT', 'HELD', 'FAILED', 'NO_ADDRESS', 'DISCARDED'));
alter table stored_mail add constraint mail_attempts check (attempts >= 0);

alter table stored_document add constraint document_font foreign key (font) references stored_font (id);
