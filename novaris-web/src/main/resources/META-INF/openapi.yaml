# The static part of the OpenAPI document. The build merges it with the paths and schemas from the annotations.
openapi: 3.1.0
info:
  title: Novaris
  description: >-
    Policies and claims. Amounts are decimal strings, and a request may also use numbers. A response omits null fields,
    unless their schema allows null. A list returns the cursor `next`, which you pass back as `after`. An unknown field or
    query parameter is rejected, and a rejected request persists nothing. Each response has the header
    `Novaris-Request-Id`, which identifies the request in the log. A later release can add fields and enum values to any
    response.
  license: {name: Apache-2.0, identifier: Apache-2.0}
servers: [{url: /}]

# Each resource class refers to one of these tags.
tags:
  - {name: Underwriting, description: Issuing and changing a policy.}
  - {name: Policy, description: A policy's terms and history.}
  - {name: PolicyNumberCollision, description: 'Stored policies whose numbers differ only in letter case, Unicode form or whitespace.'}
  - {name: Document, description: The PDF of each policy change.}
  - {name: Notification, description: The e-mails that are generated from events.}
  - {name: Claim, description: 'Submitting and searching claims. A partner sees only its own claims, with the submitted fields.'}
  - {name: Submission, description: A claim that was accepted and is not yet registered.}
  - {name: Handling, description: The operations on a claim that do not affect its ledger.}
  - {name: Transaction, description: A claim's ledger.}
  - {name: Attachment, description: A claim's files.}
  - {name: Import, description: 'Importing policies, claims and ledger entries from CSV or XLSX.'}
  - {name: Report, description: 'Figures for all policies and claims, by currency.'}
  - {name: Messaging, description: Queues and their listeners.}
  - {name: Recovery, description: 'Dead letters, unsent e-mails and event replay.'}

components:
  securitySchemes:
    account: {type: http, scheme: basic, description: The name and password of an account.}
    token:
      type: http
      scheme: bearer
      bearerFormat: JWT
      description: An access token of the identity provider, if the server is configured with one.

  parameters:
    Idempotency-Key:
      name: Idempotency-Key
      in: header
      description: The same key, URL and body return the first result and have no further effect. A different request results in 422.
      schema: {type: string}
    Required-Idempotency-Key:
      name: Idempotency-Key
      in: header
      required: true
      description: Distinguishes a retry from a new request. Use a new key, such as a UUID, for each new request.
      schema: {type: string}
    If-Match:
      name: If-Match
      in: header
      description: The `ETag` of the policy or claim that you read. If it is stale, the response is 412 and nothing is persisted.
      schema: {type: string, examples: ['"3"']}
    Prefer:
      name: Prefer
      in: header
      description: '`wait=N` waits N seconds before a 202: 10 by default, 60 at most. `respond-async` does not wait.'
      schema: {type: string, examples: [wait=30]}
    ImportOptions:
      name: options
      in: query
      description: >-
        Each option is a separate query parameter. `column.FIELD=Header` reads a field from a column with another name, and
        `value.FIELD=constant` sets that value in every row.
      example: {dryRun: true}
      schema:
        type: object
        properties:
          dryRun: {type: boolean}
          dateOrder: {type: string, enum: [DMY, MDY]}
          decimal: {type: string, enum: [COMMA, POINT]}
          encoding: {type: string, examples: [windows-1252]}
          sheet: {type: string}
        patternProperties: {'^(column|value)\.': {type: string}}
        additionalProperties: false

  requestBodies:
    AttachmentFile:
      required: true
      content:
        multipart/form-data:
          schema:
            type: object
            required: [file]
            properties: {file: {type: string, format: binary, description: The file may have at most 25 MB.}}
    ImportFile:
      description: A CSV or XLSX file of at most 500 MB, regardless of its `Content-Type`.
      required: true
      content:
        text/csv:
          example: |
            reference,policyNumber,lossDate,coverage,amount
            OLD-17,HOME-1001,2025-02-11,BUILDING,2400.00
        application/octet-stream: {}

  headers:
    Location: {description: The URL of the result., schema: {type: string}}
    ETag: {description: 'The stored `version` in quotes, for `If-Match`. A response to a partner has none.', schema: {type: string}}
    RetryAfter: {description: The number of seconds to wait., schema: {type: integer}}
    KnownAt: {description: The `knownAt` that reproduces this report., schema: {type: string, format: date-time}}
    Next: {description: 'The `next` cursor, if more pages follow.', schema: {type: string}}

  responses:
    Pending:
      description: The submission is persisted, and has no outcome yet.
      headers: {Location: {$ref: '#/components/headers/Location'}, Retry-After: {$ref: '#/components/headers/RetryAfter'}}
      content:
        application/json:
          schema:
            type: object
            required: [status, submissionId]
            properties: {status: {const: PENDING}, submissionId: {type: string, format: uuid}}

    # OpenApiFilter adds these problem responses to the operations.
    '400':
      description: The request cannot be parsed.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'urn:novaris:problem:malformed-request', status: 400, title: Unreadable request, detail: The request must be a JSON object.}
    '401':
      description: The credentials are missing or invalid.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'urn:novaris:problem:unauthenticated', status: 401, title: Unauthorized, detail: Send an account's name and password by HTTP Basic.}
    '403':
      description: The account lacks the required role.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'urn:novaris:problem:forbidden', status: 403, title: Not allowed, detail: This operation requires the role supervisor.}
    '404':
      description: The resource does not exist.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'urn:novaris:problem:not-found', status: 404, title: Not found, detail: There is no claim C-0000042.}
    '409':
      description: The request conflicts with the stored state, and `type` gives the cause. An exceeded limit has `available`, and a reference in use has `claimNumber`.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'urn:novaris:problem:payable-exceeded', status: 409, title: Past a limit, detail: Only 7000.00 EUR is still payable on BUILDING., available: '7000.00'}
    '412':
      description: The policy or claim has changed since the version in `If-Match`.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'urn:novaris:problem:precondition-failed', status: 412, title: Precondition failed, detail: 'Claim C-0000042 has the ETag "4", which If-Match does not list.'}
    '413':
      description: The request body exceeds a limit.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'urn:novaris:problem:too-large', status: 413, title: Too large, detail: This request may have at most 1 MB.}
    '415':
      description: The request body is not `application/json`.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'urn:novaris:problem:unsupported-media-type', status: 415, title: Unsupported media type, detail: 'Send the header Content-Type: application/json.'}
    '422':
      description: The fields in `errors` are invalid.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'urn:novaris:problem:invalid-request', status: 422, title: Invalid request, detail: lossDate is required., errors: [{field: lossDate, message: is required}]}
    '429':
      description: Too many sign-ins have failed. Retry after `Retry-After`.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'urn:novaris:problem:too-many-failed-sign-ins', status: 429, title: Too many requests, detail: Too many failed sign-ins to this account. Try again in 60 seconds.}
    '503':
      description: The database or the broker is unavailable, or the backlog is full. Retry the same request after `Retry-After`.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'urn:novaris:problem:unavailable', status: 503, title: Temporarily unavailable, detail: The server is stopping. Send the same request again later.}
    default:
      description: Any other failure.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'urn:novaris:problem:internal-error', status: 500, title: Internal Server Error, detail: The server failed. Its log has the cause.}

  schemas:
    Decimal: {type: string, pattern: '^-?\d+(\.\d+)?$', description: An exact number., examples: ['1250.00']}
    Currency: {type: string, pattern: '^[A-Za-z]{3}$', description: An ISO 4217 currency code., examples: [EUR]}
    Code: {type: string, minLength: 1, maxLength: 100, description: A case-insensitive code that the insurer defines., examples: [BUILDING]}
    PolicyNumber:
      type: string
      minLength: 1
      maxLength: 100
      description: Letter case, Unicode form and outer whitespace are ignored, except between stored numbers that collide.
      examples: [HOME-1001]
    ClaimNumber: {type: string, pattern: '^[Cc]-\d{1,18}$', examples: [C-0000042]}
    ProblemType:
      format: uri
      description: >-
        The cause of a problem. It is stable, unlike `title` and `detail`. `docs/api.md` says when each one occurs. Handle
        a type that you do not know by the problem's `status`.

    # These examples are merged into the generated schemas. OpenApiIT sends the request examples,
    # in a scenario that begins with this policy.
    PolicyRequest:
      examples:
        - policyNumber: HOME-1001
          product: HOME
          currency: EUR
          premium: '3650.00'
          holder: {name: Anna Müller, email: anna@example.org}
          effectiveDate: '2025-01-01'
          expirationDate: '2026-01-01'
          coverages: [{code: BUILDING, limit: '100000.00', deductible: '1000.00'}]
    Endorsement:
      description: >-
        Changes the non-null fields. Here, in `holder` and in each of `coverages`, `clear` lists the optional fields
        to set to null. A holder with another name has no e-mail address unless `email` is set.
      examples:
        - {effectiveDate: '2025-07-01', fullTermPremiumChange: '730.00', coverages: [{code: BUILDING, limit: '150000.00'}], reason: An extension was built.}
    Cancellation:
      description: Ends all later cover, renewals too. With `keepLaterTerms` it ends only the term of `effectiveDate`.
      examples: [{effectiveDate: '2025-10-01', reason: The premium is unpaid.}]
    Reinstatement:
      description: >-
        Restores the cover that a cancellation ended, renewals too. Where several cancelled terms include `effectiveDate`,
        `termVersion` selects one by the version that added it.
      examples: [{effectiveDate: '2025-10-15', reason: The premium has come in.}]
    Renewal: {examples: [{premium: '4400.00'}]}
    ClaimRequest:
      examples:
        - {reference: HOME-1001/1, policyNumber: HOME-1001, lossDate: '2025-05-20', cause: WATER, losses: [{coverage: BUILDING, amount: '8000.00'}]}
    Amendment: {examples: [{losses: [{coverage: BUILDING, amount: '9500.00'}], reason: The invoice is higher than the estimate.}]}
    Assignment: {examples: [{assignee: adjuster}]}
    NoteRequest: {examples: [{text: The plumber comes on Monday.}]}
    ClosureRequest: {examples: [{closure: SETTLED}]}
    Decision: {examples: [{reason: Checked against the invoice.}]}
    EntryRequest: {examples: [{type: PAYMENT, coverage: BUILDING, amount: '2500.00', payee: Anna Müller}]}
    DeadLetter.Selection: {examples: [{source: documents, cause: The message is not an event.}]}
    MailSelection: {examples: [{eventIds: [4200000]}]}
    Replay: {examples: [{since: '2099-01-31T09:00:00Z'}]}
    Claim:
      examples:
        - claimNumber: C-0000042
          reference: HOME-1001/1
          status: OPEN
          policyNumber: HOME-1001
          lossDate: '2025-05-20'
          noticeDate: '2025-05-21'
          cause: WATER
          currency: EUR
          losses: [{coverage: BUILDING, amount: '8000.00'}]
          submittedBy: adjuster
          version: 1
          flags: []
          actionDue: '2025-06-05'
          decisionDue: '2025-06-30'
          assessment:
            outcome: COVERED
            payable: '7000.00'
            currency: EUR
            policyVersion: 1
            reason: The policy was in force on the loss date.
            lines: [{coverage: BUILDING, claimed: '8000.00', deductible: '1000.00', limit: '100000.00', payable: '7000.00', reason: Less the deductible.}]
          totals: {paid: '0.00', outstanding: '7000.00', recovered: '0.00', incurred: '7000.00', netIncurred: '7000.00'}
