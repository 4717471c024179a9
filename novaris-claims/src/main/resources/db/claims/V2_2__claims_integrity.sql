alter table stored_claim add column row_version integer default 0 not null;
alter table stored_entry add column row_version integer default 0 not null;
alter table stored_submission add column row_version integer default 0 not null;
alter table stored_import add column row_version integer default 0 not null;

alter table stored_claim add constraint claim_version check (version >= 1 and policy_version >= 0);
alter table stored_claim add constraint claim_amounts check (claimed >= 0 and payable >= 0);
alter table stored_claim add constraint claim_outcome
    check (outcome in ('COVERED', 'NEEDS_REVIEW', 'NO_COVER_FOUND', 'POLICY_UNMATCHED'));
alter table stored_claim add constraint claim_closure check (closure in ('SETTLED', 'DENIED', 'WITHDRAWN', 'DUPLICATE'));
alter table stored_claim add constraint claim_closed_date check ((closure is null) = (closed_date is null));

alter table stored_entry add constraint entry_type check (type in ('RESERVE', 'PAYMENT', 'RECOVERY', 'VOID'));
alter table stored_entry add constraint entry_kind check (kind in ('INDEMNITY', 'EXPENSE'));
alter table stored_entry add constraint entry_status check (status in ('POSTED', 'PENDING_APPROVAL', 'REJECTED', 'VOIDED'));
alter table stored_entry add constraint entry_amount check (amount >= 0);
alter table stored_entry add constraint entry_void_target check ((type = 'VOID') = (voids is not null));
alter table stored_entry add constraint entry_claim foreign key (claim_id) references stored_claim (id);
alter table stored_entry add constraint entry_voids foreign key (voids) references stored_entry (id);

alter table past_facts add constraint past_facts_claim foreign key (claim_id) references stored_claim (id);
alter table stored_event add constraint event_claim foreign key (claim_id) references stored_claim (id);

alter table stored_attachment add constraint attachment_size check (size > 0);
alter table stored_attachment add constraint attachment_claim foreign key (claim_id) references stored_claim (id);
alter table attachment_chunk add constraint chunk_attachment foreign key (attachment_id) references stored_attachment (id);
