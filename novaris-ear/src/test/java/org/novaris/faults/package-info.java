/**
 * Injects faults into the packaged server. {@link org.novaris.faults.RecordingLoadGenerator} records the acknowledged responses,
 * and {@link org.novaris.faults.ConsistencyCheck} compares them with the stored data and the sent e-mail.
 */
package org.novaris.faults;
